import { errorMessage } from '@workation/shared/client';
import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { useDialogs, useNavigate, useToday } from '@workation/shared/host';
import { Slot } from '@workation/shared/remote/slot';
import { MAX_GUESTS } from '@workation/shared/rules/catalog';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import type { PointerEvent, ReactNode } from 'react';
import { type Draft, confirmationPath, quotationPath } from '../confirm/draft';
import { StayFields } from '../dates/stay-fields';
import styles from './booking-panel.module.css';
import { bookingProblem, roomsProblem } from './booking-problem';
import { ChosenLines } from './chosen-lines';
import { OptionSelect } from './option-select';
import { PriceTotal } from './price-total';
import { publishHeight } from './publish-height';
import { QuoteFailure } from './quote-failure';
import { businessesOf, optionsOf, withOption } from './selection';
import { Stepper } from './stepper';
import { SUBSIDY_STATES, subsidisedStay } from './subsidy-slot';
import type { Booking } from './use-booking';
import { useQuoteNow } from './use-quote';

interface BookingPanelProps {
  detail: PackageDetail;
  booking: Booking;
  isPreview: boolean;
}

/** A quote or an estimate that arrives during a press moves the button from under it. */
const keepPress = ({ currentTarget, pointerId }: PointerEvent): void =>
  currentTarget.setPointerCapture(pointerId);

export function BookingPanel({ detail, booking, isPreview }: BookingPanelProps): ReactNode {
  const { selection, change, lines, nights, price, quote } = booking;
  const navigate = useNavigate();
  const { alert } = useDialogs();
  const today = useToday();
  const whenPaid = detail.instantBooking
    ? '승인 없이 바로 결제합니다.'
    : '호스트가 승인한 뒤에 결제합니다.';
  const warning = roomsProblem(booking);
  const quoteNow = useQuoteNow(detail.id);
  const dated = nights > 0 && quote.data && 'startDate' in quote.data ? quote.data : undefined;
  const stay = subsidisedStay(detail, dated, {
    headcount: selection.headcount,
    onAddPass: ({ id, quantity }) => change(withOption(selection, id, quantity)),
  });

  async function goOn(pathOf: (draft: Draft) => string): Promise<void> {
    const problem = bookingProblem(booking, today);
    if (problem) {
      await alert(problem.message);
      return document.getElementById(`booking-${problem.field}`)?.focus();
    }
    const chosen = { ...selection, options: optionsOf(lines) };
    await quoteNow(chosen).then(
      ({ total }) => navigate(pathOf({ packageId: detail.id, selection: chosen, total })),
      (error: unknown) =>
        alert(errorMessage(error, '금액을 불러오지 못했습니다. 다시 시도해 주세요.')),
    );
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
          rates={{ packageId: detail.id, optionIds: lines.map(({ id }) => id) }}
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
          <div role="status">
            {warning && <Callout tone="warning">{warning}</Callout>}
            <QuoteFailure query={quote} />
          </div>
          {detail.programmeCode && nights > 0 && (stay || !quote.isError) && (
            <div className={styles.netPrice}>
              {stay ? (
                <Slot name="mf-packages.net-price" props={stay} {...SUBSIDY_STATES} />
              ) : (
                SUBSIDY_STATES.pending
              )}
            </div>
          )}
        </div>
      )}
      <div className={styles.foot}>
        <PriceTotal
          price={price}
          expectsFee={detail.regType === 'GOVERNMENT'}
          isStale={lines.length > 0 && quote.isPlaceholderData}
          hasProgramme={detail.programmeCode !== null}
          note={lines.length > 0 && nights === 0 ? '1박 기준' : undefined}
        />
        <Button
          size="large"
          block
          disabled={isPreview}
          onPointerDown={keepPress}
          onClick={() => void goOn(confirmationPath)}
        >
          예약하기
        </Button>
        <p>
          {isPreview ? '미리보기에서는 예약할 수 없습니다.' : whenPaid}
          {!isPreview && (
            <button
              type="button"
              onPointerDown={keepPress}
              onClick={() => void goOn(quotationPath)}
            >
              견적서 받기
            </button>
          )}
        </p>
      </div>
    </section>
  );
}
