import { isHolding, mayMove } from '@workation/shared/rules/booking-status';
import type { OwnBooking } from '@workation/shared/slots/props';
import { Callout } from '@workation/shared/ui/callout';
import type { ReactNode } from 'react';

/** What the subsidy means for this booking, where that is not what the guest would expect. */
export default function SubsidyNote({
  status,
  noSubsidyReason,
  claimFiled,
}: OwnBooking): ReactNode {
  if (noSubsidyReason && isHolding(status)) {
    return <Callout tone="warning">이 예약에는 지원금이 없습니다. {noSubsidyReason}</Callout>;
  }
  if (!claimFiled || !mayMove(status, '취소')) return null;
  return (
    <Callout tone="neutral">
      지원금을 청구한 예약은 직접 취소할 수 없습니다. 취소해야 한다면 1:1 문의로 알려 주세요.
    </Callout>
  );
}
