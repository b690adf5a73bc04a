import type { BookingDetail, BookingSummary } from '@workation/shared/contracts/bookings';
import type { Insertable } from 'kysely';
import { type Db, type Services, type Settings, type Tables, type Trx, hook } from '../platform';
import type { Actor } from './actor';
import { findOpenChange, toChange } from './changes/change-record';
import { toContact } from './contact';
import { transferDeadline } from './instant-hold';
import { isStanding, moneyKept } from './money';
import { type PricedLine, describeLine, withParts } from './pricing/priced-line';
import type { Booking, BookingMoveRow, BookingOption } from './tables';
import { transferFor } from './transfer-account';

export type StoredLine = BookingOption & PricedLine;

export interface BookingRecord {
  booking: Booking;
  lines: StoredLine[];
  moves: Omit<BookingMoveRow, 'id' | 'bookingId'>[];
}

export function toLineRow(
  bookingId: number,
  line: PricedLine,
): Insertable<Tables['bookingOptions']> {
  return { ...line, bookingId, parts: JSON.stringify(line.parts) };
}

export async function readLines(db: Db, booking: Booking): Promise<StoredLine[]> {
  const lines = await db
    .selectFrom('bookingOptions')
    .selectAll()
    .where('bookingId', '=', booking.id)
    .orderBy('id')
    .execute();
  return lines.map((line) => withParts(line, booking));
}

export async function readRecord(db: Db, booking: Booking): Promise<BookingRecord> {
  const lines = await readLines(db, booking);
  const moves = await db
    .selectFrom('bookingMoves')
    .selectAll()
    .where('bookingId', '=', booking.id)
    .orderBy('id')
    .execute();
  return { booking, lines, moves };
}

/** Adds the status that `booking` now has to its history, with any `event` that it does not tell. */
export async function recordMove(
  trx: Trx,
  { id, status }: Booking,
  { by, reason, event }: { by: Actor; reason?: string; event?: string },
  createdAt: Date,
): Promise<BookingRecord['moves'][number]> {
  const who = { actorId: by.id, actor: by.kind };
  const move = { status, ...who, event: event ?? null, reason: reason || null, createdAt };
  await trx
    .insertInto('bookingMoves')
    .values({ ...move, bookingId: id })
    .execute();
  return move;
}

export function toSummary(booking: Booking): Omit<BookingSummary, 'change'> {
  const { id, startDate, endDate, headcount, totalPrice, status, paymentFlag } = booking;
  return {
    id,
    packageRespDto: { id: booking.packageId, name: booking.packageName, regType: booking.regType },
    startDate,
    endDate,
    headcount,
    totalPrice,
    status,
    deadline: booking.deadline?.toISOString() ?? null,
    qrCode: isStanding(booking) ? booking.qrCode : null,
    paymentFlag,
    createdAt: booking.createdAt.toISOString(),
  };
}

export function toDetail(
  { booking, lines, moves }: BookingRecord,
  settings: Settings,
): BookingDetail {
  return {
    ...toSummary(booking),
    subtotal: booking.subtotal,
    surcharge: booking.surcharge,
    lines: lines.map(describeLine),
    history: moves.map(({ status, event, actor, reason, createdAt }) => ({
      status,
      event,
      by: actor,
      reason,
      createdAt: createdAt.toISOString(),
    })),
    paidAt: booking.paidAt?.toISOString() ?? null,
    refundAmount: booking.refundAmount,
    change: null,
    changeFees: booking.changeFees,
    goodwill: booking.goodwill,
    netPaid: moneyKept(booking),
    claimFiled: booking.claimFiled,
    contact: toContact(booking),
    isInstant: booking.isInstant,
    transferDeadline: transferDeadline(booking)?.toISOString() ?? null,
    transfer: booking.status === '결제대기' ? transferFor(settings, booking.id) : null,
  };
}

export async function readDetail(services: Services, booking: Booking): Promise<BookingDetail> {
  const { db, settings } = services;
  const detail = toDetail(await readRecord(db, booking), settings);
  const money = (await hook(services, 'moneyStates')(db, booking.memberId))(booking.id);
  const open = await findOpenChange(db, booking.id);
  const change = open ? toChange(open, settings) : null;
  if (!money.cardConfirming) return { ...detail, ...money, change };
  // A transfer on top of a charge in flight would pay twice.
  return { ...detail, ...money, transfer: null, change: change && { ...change, transfer: null } };
}
