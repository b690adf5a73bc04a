import { sql } from 'kysely';
import type { Db } from '../../platform/database';
import type { BookingRecord } from '../booking-record';
import type { Booking } from '../tables';
import type { Quote } from './check-request';

const NOT_YET = {
  qrCode: null,
  paidAt: null,
  refundAmount: null,
  claimFiled: false,
  paymentFlag: null,
};
const NEW_ID = sql<number>`(select id from new_booking)`;

export type NewBooking = Omit<Booking, 'id' | keyof typeof NOT_YET>;

/** The booking, its lines and its first move in one statement, as round trips cost the most here. */
export async function insertBooking(
  trx: Db,
  fields: NewBooking,
  quoted: Quote['lines'],
): Promise<BookingRecord> {
  const { status, memberId, createdAt, consents, refundRule } = fields;
  const row = {
    ...fields,
    consents: JSON.stringify(consents),
    refundRule: JSON.stringify(refundRule),
  };
  const move = { status, actorId: memberId, actor: '예약자', reason: null, createdAt } as const;
  const lines = await trx
    .with('newBooking', (db) => db.insertInto('bookings').values(row).returning('id'))
    .with('firstMove', (db) => db.insertInto('bookingMoves').values({ ...move, bookingId: NEW_ID }))
    .insertInto('bookingOptions')
    .values(quoted.map((line) => ({ ...line, bookingId: NEW_ID })))
    .returningAll()
    .execute();
  const [first] = lines;
  if (!first) throw new Error('A booking has at least one line');
  return { booking: { ...fields, ...NOT_YET, id: first.bookingId }, lines, moves: [move] };
}
