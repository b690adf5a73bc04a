import type { StaffBooking } from '@workation/shared/contracts/bookings';
import { type Db, type Services, hook, versionOf } from '../../platform';
import type { Staff } from '../actor';
import { readDetail } from '../booking-record';
import { readDue } from '../due';
import { offsetRefund } from '../money';
import { noShowEntitlement, whyNoNoShow } from '../no-show';
import { asStaff, findBooking } from '../ownership';
import type { Booking } from '../tables';

/** What a cancellation or a strike would act on: the status, the money and what has been used. */
export async function readStakes(
  services: Services,
  db: Db,
  { id, status, paidAt, claimFiled }: Booking,
): Promise<{ used: string[]; version: number }> {
  const used = await hook(services, 'describeUse')(db, id);
  if (claimFiled) used.push('지원금 청구');
  const facts = { 상태: status, 결제: paidAt?.toISOString() ?? '', 이용: used.join() };
  // A booking that was struck and paid again has its old status, but another deposit.
  const { moves } = await db
    .selectFrom('bookingMoves')
    .select((eb) => eb.fn.countAll<number>().as('moves'))
    .where('bookingId', '=', id)
    .executeTakeFirstOrThrow();
  return { used, version: versionOf({ ...facts, 기록: String(moves) }) };
}

export async function readStaffBooking(
  services: Services,
  staff: Staff,
  id: number,
): Promise<StaffBooking> {
  const { db } = services;
  const booking = asStaff(await findBooking(db, id), staff);
  const guest = await db
    .selectFrom('members')
    .select(['name', 'email', 'phoneNum'])
    .where('id', '=', booking.memberId)
    .executeTakeFirstOrThrow();
  const detail = await readDetail(services, booking);
  const actors = await db
    .selectFrom('bookingMoves')
    .leftJoin('members', 'members.id', 'bookingMoves.actorId')
    .select('members.name')
    .where('bookingId', '=', booking.id)
    .orderBy('bookingMoves.id')
    .execute();
  const history = detail.history.map((move, at) => ({ ...move, name: actors[at]?.name ?? null }));
  const stakes = await readStakes(services, db, booking);
  const now = services.clock.now();
  const noShowRefund = whyNoNoShow(booking, stakes.used, now)
    ? null
    : offsetRefund(booking, noShowEntitlement(booking, now)).refund;
  const extendableTo = (await readDue(services, db, booking))?.lastDay ?? null;
  return {
    ...detail,
    ...stakes,
    history,
    guest: { ...guest, phoneNum: booking.guestPhone ?? guest.phoneNum },
    noShowRefund,
    extendableTo,
  };
}
