import type { BookingDetail } from '@workation/shared/contracts/bookings/replies';
import type { OwnBooking } from '@workation/shared/slots/props';

export function slotProps(booking: BookingDetail): OwnBooking {
  return {
    bookingId: booking.id,
    status: booking.status,
    isGovernment: booking.packageRespDto.regType === 'GOVERNMENT',
    hasPass: booking.qrCode !== null,
    claimFiled: booking.claimFiled ?? false,
    noSubsidyReason: booking.noSubsidyReason ?? null,
  };
}
