import type { BookingSummary } from '@workation/shared/contracts/bookings';
import { type Page, type PageRequest, type Services, hook, toPage } from '../platform';
import { toSummary } from './booking-record';
import { openChangesOf } from './changes/change-record';
import { OPEN_STATUSES } from './privacy';

/** The specified reply is a plain list, so it has to end somewhere. */
const MAX_LISTED = 1000;

async function readOpenFirst(
  services: Services,
  memberId: number,
  { page, size }: PageRequest,
): Promise<BookingSummary[]> {
  const bookings = await services.db
    .selectFrom('bookings')
    .selectAll()
    .where('memberId', '=', memberId)
    .orderBy((eb) => eb('status', 'in', OPEN_STATUSES), 'desc')
    .orderBy('id', 'desc')
    .limit(size)
    .offset(page * size)
    .execute();
  const moneyOf = await hook(services, 'moneyStates')(services.db, memberId);
  const changeOf = await openChangesOf(services.db, bookings);
  return bookings.map((booking) => ({
    ...toSummary(booking),
    ...moneyOf(booking.id),
    change: changeOf(booking.id),
  }));
}

export async function pageOwnBookings(
  services: Services,
  memberId: number,
  paging: PageRequest,
): Promise<Page<BookingSummary>> {
  const { total } = await services.db
    .selectFrom('bookings')
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .where('memberId', '=', memberId)
    .executeTakeFirstOrThrow();
  return toPage(await readOpenFirst(services, memberId, paging), total, paging);
}

/** Newest first, unless there are too many: then no open booking is among those left out. */
export async function listOwnBookings(
  services: Services,
  memberId: number,
): Promise<BookingSummary[]> {
  const bookings = await readOpenFirst(services, memberId, { page: 0, size: MAX_LISTED + 1 });
  if (bookings.length > MAX_LISTED) return bookings.slice(0, MAX_LISTED);
  return bookings.sort((a, b) => b.id - a.id);
}
