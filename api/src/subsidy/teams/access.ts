import { type Booking, asGuest, findBooking, lockBooking } from '../../bookings';
import { type Db, Refusal, isTransaction } from '../../platform';
import { type Grant, loadGrant } from '../budget/grants';
import type { PersonRow } from '../tables';

export interface Seat {
  grant: Grant;
  person: PersonRow;
}

/** Reading inside a transaction is reading in order to write, so it takes the booking's lock. */
function readBooking(db: Db, id: number): Promise<Booking> {
  return isTransaction(db) ? lockBooking(db, id) : findBooking(db, id);
}

/** Undefined for the member's own booking that has no programme. */
export async function findBookedGrant(
  db: Db,
  bookingId: number,
  bookerId: number,
): Promise<Grant | undefined> {
  return loadGrant(db, asGuest(await readBooking(db, bookingId), bookerId));
}

export async function bookedGrant(db: Db, bookingId: number, bookerId: number): Promise<Grant> {
  const grant = await findBookedGrant(db, bookingId, bookerId);
  if (!grant) throw new Refusal('SUBSIDY-0001', '지원사업이 연결되지 않은 예약입니다.');
  return grant;
}

export async function findSeat(db: Db, personId: number): Promise<Seat | undefined> {
  const row = await db
    .selectFrom('subsidyPeople')
    .select('bookingId')
    .where('id', '=', personId)
    .executeTakeFirst();
  const grant = row && (await loadGrant(db, await readBooking(db, row.bookingId)));
  const person = grant?.people.find(({ id }) => id === personId);
  return grant && person && { grant, person };
}

/** A seat that the member holds. Anyone else, the booker included, is told that there is none. */
export async function ownSeat(db: Db, personId: number, memberId: number): Promise<Seat> {
  const seat = await findSeat(db, personId);
  if (seat?.person.memberId !== memberId) throw new Refusal('COMMON-0004');
  return seat;
}

/** A seat on a booking that the member made. */
export async function bookedSeat(db: Db, personId: number, bookerId: number): Promise<Seat> {
  const seat = await findSeat(db, personId);
  if (seat?.grant.booking.memberId !== bookerId) throw new Refusal('COMMON-0004');
  return seat;
}
