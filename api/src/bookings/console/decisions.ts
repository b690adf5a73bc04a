import { formatWon } from '@workation/shared/rules/price';
import { readMember } from '../../members';
import {
  type Facts,
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
} from '../../platform';
import { type Staff, staffActor } from '../actor';
import { cancelBooking } from '../cancel-booking';
import { lockBooking } from '../lock-booking';
import { moneyKept } from '../money';
import { assertMayMove, confirmFreeBooking, moveBooking } from '../move-booking';
import { asStaff } from '../ownership';
import type { Booking } from '../tables';
import { readStakes } from './staff-booking';

export interface Decision {
  staff: Staff;
  bookingId: number;
  reason?: string;
  /** The booking's version on the screen that the decision was made from. */
  version?: number;
}

const factsOf = (booking: Booking): Facts => ({
  상태: booking.status,
  '결제 금액': booking.paidAt ? formatWon(booking.totalPrice) : '',
  '환불 금액': booking.refundAmount ? formatWon(booking.refundAmount) : '',
});

/** Runs `apply` on the locked booking, and audits what it changed, after any note that it returns. */
export async function decide(
  services: Services,
  trx: Trx,
  { staff, bookingId, reason }: Decision,
  action: string,
  apply: (booking: Booking) => Promise<string | void>,
): Promise<void> {
  const before = asStaff(await lockBooking(trx, bookingId), staff);
  const note = await apply(before);
  const changes = describeChanges(factsOf(before), factsOf(await lockBooking(trx, bookingId)));
  const detail = [note, changes, reason && `사유: ${reason}`].filter(Boolean).join(' · ');
  await audit(services, trx, { actorId: staff.id, action, target: `예약 ${bookingId}`, detail });
}

/** Refuses a decision made before the booking was last paid, moved or used, and says how it stands. */
export async function assertStakesSeen(
  services: Services,
  trx: Trx,
  booking: Booking,
  { version: seen, effect }: Pick<Decision, 'version'> & { effect: string },
): Promise<void> {
  const { used, version } = await readStakes(services, trx, booking);
  const sentences = [
    `그사이 예약이 바뀌어 처리하지 않았습니다. 지금은 '${booking.status}' 상태입니다.`,
    used.length > 0 && `이미 이용한 내역: ${used.join(', ')}.`,
    effect,
    '확인한 뒤 다시 눌러 주세요.',
  ];
  assertSeen(seen, { version, message: sentences.filter(Boolean).join(' ') });
}

export function approveBooking(services: Services, trx: Trx, decision: Decision): Promise<void> {
  return decide(services, trx, decision, '예약 승인', async (booking) => {
    const by = staffActor(decision.staff);
    const { suspendedAt } = await readMember(trx, booking.memberId);
    if (suspendedAt && booking.status === '승인대기') throw new Refusal('BOOKING-0027');
    const approved = await moveBooking(services, trx, booking, { to: '결제대기', by });
    if (approved.totalPrice === 0) await confirmFreeBooking(services, trx, approved);
  });
}

export function rejectBooking(services: Services, trx: Trx, decision: Decision): Promise<void> {
  const move = { to: '반려', by: staffActor(decision.staff), reason: decision.reason } as const;
  return decide(services, trx, decision, '예약 반려', async (booking) => {
    await moveBooking(services, trx, booking, move);
  });
}

/** The guest is not at fault, so everything that they paid goes back. */
export function cancelAsStaff(services: Services, trx: Trx, decision: Decision): Promise<void> {
  const { staff, reason, version } = decision;
  return decide(services, trx, decision, '예약 취소', async (booking) => {
    assertMayMove(booking, { to: '취소' }, services.clock.now());
    const left = moneyKept(booking);
    const effect =
      left > 0
        ? `취소하면 결제한 ${formatWon(left)}이 전액 환불됩니다.`
        : '환불할 금액은 없습니다.';
    await assertStakesSeen(services, trx, booking, { version, effect });
    const entitled = booking.paidAt ? booking.totalPrice + booking.changeFees : 0;
    await cancelBooking(services, trx, booking, { by: staffActor(staff), reason, entitled });
  });
}
