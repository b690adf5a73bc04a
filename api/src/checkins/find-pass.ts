import type { Selectable } from 'kysely';
import type { Booking } from '../bookings';
import { type Db, type Tables, Refusal } from '../platform';

export type PersonalPass = Selectable<Tables['personalPasses']>;

export interface FoundPass {
  booking: Booking;
  /** Whose office hours the code logs, if anyone's. */
  person?: PersonalPass;
}

export function findBooking(db: Db, id: number): Promise<Booking> {
  return db
    .selectFrom('bookings')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal('CHECKIN-0015'));
}

export function findPerson(db: Db, passId: number): Promise<PersonalPass> {
  return db
    .selectFrom('personalPasses')
    .selectAll()
    .where('id', '=', passId)
    .executeTakeFirstOrThrow(() => new Refusal('CHECKIN-0010', '참가자를 찾을 수 없습니다.'));
}

/** A code is a booking's own, or that of one person on the booking. */
export async function findPass(db: Db, code: string): Promise<FoundPass> {
  const passes = db.selectFrom('personalPasses').selectAll();
  const booking = await db
    .selectFrom('bookings')
    .selectAll()
    .where('qrCode', '=', code)
    .executeTakeFirst();
  if (booking) {
    const booker = await passes
      .where('bookingId', '=', booking.id)
      .where('ofBooker', '=', true)
      .where('revokedAt', 'is', null)
      .executeTakeFirst();
    return { booking, person: booker };
  }

  const person = await passes.where('code', '=', code).executeTakeFirst();
  if (!person) throw new Refusal('CHECKIN-0001');
  if (person.revokedAt) throw new Refusal('CHECKIN-0013');
  return { booking: await findBooking(db, person.bookingId), person };
}
