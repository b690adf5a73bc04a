import { sql } from 'kysely';
import { type RoomHold, explainShortage, takeRooms } from '../../catalog/stock/room-holds';
import type { Db } from '../../platform/database';
import { precompiled } from '../../platform/precompiled';
import type { BookingRecord } from '../booking-record';
import { roomsOf } from '../move-booking';
import type { Booking, BookingOption } from '../tables';
import type { Quote } from './check-request';

const NOT_YET = {
  qrCode: null,
  paidAt: null,
  refundAmount: null,
  claimFiled: false,
  paymentFlag: null,
};
const BY_GUEST = { actor: '예약자', reason: null } as const;

export type NewBooking = Omit<Booking, 'id' | keyof typeof NOT_YET>;

type Values = Omit<NewBooking, 'consents'> & RoomHold & { consents: string; lines: string };

/**
 * The booking goes in before its rooms are locked, so a twin request waits on the unique key, and
 * the rooms stay locked for as short a time as possible.
 */
const insert = precompiled((db, v: Values) => ({
  compile: () =>
    sql<{ id: number; lineIds: Record<number, number> }>`
      with booking as (
        insert into bookings (member_id, host_id, package_id, package_name, reg_type, status,
          start_date, end_date, headcount, subtotal, surcharge, total_price, consents, refund_rule,
          deadline, request_key, request_digest, created_at)
        values (${v.memberId}, ${v.hostId}, ${v.packageId}, ${v.packageName}, ${v.regType},
          ${v.status}, ${v.startDate}, ${v.endDate}, ${v.headcount}, ${v.subtotal}, ${v.surcharge},
          ${v.totalPrice}, ${v.consents}, ${v.refundRule}, ${v.deadline}, ${v.requestKey},
          ${v.requestDigest}, ${v.createdAt})
        returning id, status, member_id, created_at
      ), first_move as (
        insert into booking_moves (booking_id, status, actor_id, actor, created_at)
        select id, status, member_id, ${BY_GUEST.actor}, created_at from booking
      ), to_announce as (
        insert into unannounced_requests select id from booking
      ), lines as (
        insert into booking_options (booking_id, option_id, product_name, name, product_category,
          price, quantity, amount)
        select booking.id, line.* from booking, json_to_recordset(${v.lines}) as line (
          "optionId" integer, "productName" text, name text, "productCategory" text,
          price bigint, quantity integer, amount bigint)
        returning id, option_id
      )
      select id, (select json_object_agg(option_id, id) from lines) as line_ids, ${takeRooms(v)}
      from booking`.compile(db),
}));

/** Stores the booking and takes its rooms in one statement, as round trips cost the most here. */
export async function insertBooking(
  db: Db,
  fields: NewBooking,
  quoted: Quote['lines'],
): Promise<BookingRecord> {
  const [stored] = await insert(db, {
    ...fields,
    ...roomsOf(fields, quoted),
    consents: JSON.stringify(fields.consents),
    lines: JSON.stringify(quoted),
  }).catch(explainShortage);
  const { id, lineIds } = stored!;
  const { status, memberId, createdAt } = fields;
  return {
    booking: { ...fields, ...NOT_YET, id },
    lines: quoted.map((line): BookingOption => ({
      ...line,
      id: lineIds[line.optionId]!,
      bookingId: id,
    })),
    moves: [{ ...BY_GUEST, status, actorId: memberId, createdAt }],
  };
}
