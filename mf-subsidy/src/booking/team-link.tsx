import { mayMove } from '@workation/shared/rules/booking-status';
import type { OwnBooking } from '@workation/shared/slots/props';
import { LinkButton } from '@workation/shared/ui/link-button';
import type { ReactNode } from 'react';

export default function TeamLink(booking: OwnBooking): ReactNode {
  const { bookingId, status, isGovernment, hasPass, noSubsidyReason } = booking;
  if (!isGovernment || noSubsidyReason || !(hasPass || mayMove(status, '취소'))) return null;
  return (
    <LinkButton to={`/subsidy/bookings/${bookingId}`} variant="secondary">
      지원금 · 참가자 · 근무 패스
    </LinkButton>
  );
}
