import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { useDialogs, useNavigate, useToday } from '@workation/shared/host';
import { Slot } from '@workation/shared/remote/slot';
import { MAX_GUESTS } from '@workation/shared/rules/catalog';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';
import { confirmationPath } from '../confirm/draft';
import { StayFields } from '../dates/stay-fields';
import styles from './booking-panel.module.css';
import { bookingProblem, roomsProblem } from './booking-problem';
import { ChosenLines } from './chosen-lines';
import { OptionSelect } from './option-select';
import { PriceTotal } from './price-total';
import { businessesOf, withOption } from './selection';
import { Stepper } from './stepper';
import { SUBSIDY_STATES, subsidisedStay } from './subsidy-slot';
import type { Booking } from './use-booking';

interface BookingPanelProps {
  detail: PackageDetail;
  booking: Booking;
  isPreview: boolean;
}

function publishHeight(panel: HTMLElement): () => void {
  const observer = new ResizeObserver(() =>
    panel.style.setProperty('--height', `${panel.offsetHeight}px`),
  );
  observer.observe(panel);
  return () => observer.disconnect();
}

export function BookingPanel({ detail, booking, isPreview }: BookingPanelProps): ReactNode {
  const { selection, change, lines, nights, price } = booking;
  const navigate = useNavigate();
  const { alert } = useDialogs();
  const today = useToday();
  const warning = roomsProblem(booking);
  const stay = subsidisedStay(detail, {
    startDate: selection.checkIn,
    endDate: selection.checkOut,
    headcount: selection.headcount,
    options: lines,
    total: price.total,
    onAddPass: ({ id, quantity }) => change(withOption(selection, id, quantity)),
  });

  async function goToConfirmation(): Promise<void> {
    const problem = bookingProblem(booking, today);
    if (problem) {
      await alert(problem.message);
      return document.getElementById(`booking-${problem.field}`)?.focus();
    }
    const options = lines.map(({ id, quantity }) => ({ id, quantity }));
    const draft = {
      packageId: detail.id,
      selection: { ...selection, options },
      total: price.total,
    };
    await navigate(confirmationPath(draft));
  }

  return (
    <section
      ref={publishHeight}
      data-dated={nights > 0}
      id="booking"
      className={styles.panel}
      aria-labelledby="booking-title"
      tabIndex={-1}
    >
      <h2 id="booking-title">
        일정과 옵션
        {nights > 0 && (
          <span>
            {nights}박 {nights + 1}일
          </span>
        )}
      </h2>
      <div className={styles.dates}>
        <StayFields
          id="booking"
          dates={selection}
          isSoldOut={booking.isSoldOut}
          onChange={({ checkIn, checkOut }) => change({ ...selection, checkIn, checkOut })}
        />
      </div>
      <div className={styles.headcount}>
        인원
        <Stepper
          label="인원"
          value={selection.headcount}
          max={MAX_GUESTS}
          onChange={(headcount) => change({ ...selection, headcount })}
        />
      </div>
      <OptionSelect businesses={businessesOf(detail)} booking={booking} />
      {lines.length > 0 && (
        <div className={styles.chosen}>
          <ChosenLines booking={booking} />
          <div role="status">{warning && <Callout tone="warning">{warning}</Callout>}</div>
          {stay && <Slot name="mf-packages.net-price" props={stay} {...SUBSIDY_STATES} />}
        </div>
      )}
      <div className={styles.foot}>
        <PriceTotal
          price={price}
          hasProgramme={detail.programmeCode !== null}
          note={lines.length > 0 && nights === 0 ? '1박 기준' : undefined}
        />
        <Button size="large" block disabled={isPreview} onClick={() => void goToConfirmation()}>
          예약하기
        </Button>
        <p>
          {isPreview ? '미리보기에서는 예약할 수 없습니다.' : '호스트가 승인한 뒤에 결제합니다.'}
        </p>
      </div>
    </section>
  );
}
