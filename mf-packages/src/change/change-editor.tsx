import { errorMessage } from '@workation/shared/client';
import type { BookingDetail } from '@workation/shared/contracts/bookings';
import type { PackageDetail } from '@workation/shared/contracts/catalog/packages';
import { useDialogs } from '@workation/shared/host';
import { MAX_GUESTS } from '@workation/shared/rules/catalog';
import { formatDay } from '@workation/shared/rules/dates';
import { formatStay } from '@workation/shared/rules/format-stay';
import { Button } from '@workation/shared/ui/button';
import { Callout } from '@workation/shared/ui/callout';
import { Card } from '@workation/shared/ui/card';
import { Loading } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import panel from '../booking-panel/booking-panel.module.css';
import { ChosenLines } from '../booking-panel/chosen-lines';
import { OptionSelect } from '../booking-panel/option-select';
import { QuoteFailure } from '../booking-panel/quote-failure';
import { businessesOf } from '../booking-panel/selection';
import { Stepper } from '../booking-panel/stepper';
import type { Choosing } from '../booking-panel/use-booking';
import { StayFields } from '../dates/stay-fields';
import payment from '../payment/payment.module.css';
import { ChangeSummary } from './change-summary';
import styles from './change.module.css';
import { useChangePreview, useRequestChange } from './use-change';
import { useNewStay } from './use-new-stay';

interface ChangeEditorProps {
  booking: BookingDetail;
  /** Missing for a package that is no longer on sale, to which nothing can be added. */
  detail: PackageDetail | undefined;
}

export function ChangeEditor({ booking, detail }: ChangeEditorProps): ReactNode {
  const newStay = useNewStay(booking, detail);
  const { selection, change, lines, wanted, began, problem, isUnchanged } = newStay;
  const preview = useChangePreview(booking.id, wanted);
  const request = useRequestChange(booking.id);
  const { alert } = useDialogs();
  const seen = wanted && !preview.error ? preview.data : undefined;
  const booked = booking.lines.map((line) => ({ priceNote: '', ...line }));
  // The booking's own rooms count as taken in the stock, so only the server can say what is free.
  const choosing: Choosing = {
    ...newStay,
    priced: isUnchanged ? booked : (seen?.lines ?? (preview.isFetching ? booked : [])),
    roomsLeft: () => Infinity,
  };

  function send(): void {
    if (!wanted || !seen) return;
    request.mutate({ stay: wanted, seen }, { onError: (error) => void alert(errorMessage(error)) });
  }

  return (
    <>
      <Card
        title={booking.packageRespDto.name}
        actions={
          !isUnchanged && (
            <Button variant="quiet" size="small" onClick={newStay.reset}>
              처음대로
            </Button>
          )
        }
      >
        <p className={payment.note}>
          지금 예약: {formatStay(booking)} · {booking.headcount}명
          {began && `. ${formatDay(began)}에 시작한 일정이라 체크인 날짜는 바꿀 수 없습니다.`}
        </p>
        <div className={styles.dates}>
          <StayFields
            id="booking"
            dates={selection}
            began={began}
            rates={detail && { packageId: detail.id, optionIds: lines.map(({ id }) => id) }}
            onChange={(dates) => change({ ...selection, ...dates })}
          />
        </div>
        <div className={panel.headcount}>
          인원
          <Stepper
            label="인원"
            value={selection.headcount}
            max={MAX_GUESTS}
            onChange={(headcount) => change({ ...selection, headcount })}
          />
        </div>
        <OptionSelect businesses={detail ? businessesOf(detail) : []} booking={choosing} />
        {lines.length > 0 && <ChosenLines booking={choosing} />}
      </Card>
      <Card title="변경하면">
        <div
          className={styles.outcome}
          aria-live="polite"
          aria-busy={!!wanted && preview.isFetching}
        >
          {isUnchanged && <p>날짜, 인원, 옵션을 바꾸면 새 금액을 보여 드립니다.</p>}
          {!isUnchanged && problem && <Callout tone="warning">{problem}</Callout>}
          {wanted && <QuoteFailure query={preview} />}
          {wanted && preview.isPending && <Loading />}
          {seen && <ChangeSummary change={seen} />}
        </div>
        <Button
          size="large"
          block
          disabled={!seen}
          busy={request.isPending || (!!seen && preview.isPlaceholderData)}
          onClick={send}
        >
          변경 요청하기
        </Button>
        <p className={payment.note}>
          그대로 두는 것은 결제한 가격, 더하는 것은 오늘 가격입니다. 금액이 줄면 줄어든 만큼에 취소
          수수료가 붙고, 날짜를 미뤄도 지금 취소할 때의 공제액은 남습니다. 호스트가 24시간 안에
          답하며, 그동안 더한 객실을 잡아 둡니다.
        </p>
      </Card>
    </>
  );
}
