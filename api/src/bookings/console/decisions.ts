import { type Services, type Trx, audit } from '../../platform';
import { SYSTEM, type Staff, staffActor } from '../actor';
import { cancelBooking } from '../cancel-booking';
import { lockBooking } from '../lock-booking';
import { moveBooking } from '../move-booking';
import { asStaff } from '../ownership';
import type { Booking } from '../tables';

export interface Decision {
  staff: Staff;
  bookingId: number;
  reason?: string;
}

function decide(
  services: Services,
  { staff, bookingId, reason }: Decision,
  action: string,
  apply: (trx: Trx, booking: Booking) => Promise<Booking>,
): Promise<Booking> {
  return services.db.transaction().execute(async (trx) => {
    const booking = asStaff(await lockBooking(trx, bookingId), staff);
    const entry = { actorId: staff.id, action, target: `예약 ${bookingId}`, detail: reason };
    await audit(services, trx, entry);
    return apply(trx, booking);
  });
}

export function approveBooking(services: Services, decision: Decision): Promise<Booking> {
  return decide(services, decision, '예약 승인', async (trx, booking) => {
    const by = staffActor(decision.staff);
    const approved = await moveBooking(services, trx, booking, { to: '결제대기', by });
    if (approved.totalPrice > 0) return approved;
    const reason = '결제할 금액이 없습니다.';
    return moveBooking(services, trx, approved, { to: '결제완료', by: SYSTEM, reason });
  });
}

export function rejectBooking(services: Services, decision: Decision): Promise<Booking> {
  const move = { to: '반려', by: staffActor(decision.staff), reason: decision.reason } as const;
  return decide(services, decision, '예약 반려', (trx, booking) =>
    moveBooking(services, trx, booking, move),
  );
}

/** The guest is not at fault, so everything that they paid goes back. */
export function cancelAsStaff(services: Services, decision: Decision): Promise<Booking> {
  return decide(services, decision, '예약 취소', (trx, booking) =>
    cancelBooking(services, trx, booking, {
      by: staffActor(decision.staff),
      reason: decision.reason,
      refundAmount: booking.paidAt ? booking.totalPrice : 0,
    }),
  );
}
