import type { BookingDetail, BookingSummary } from '@workation/shared/contracts/bookings';
import { type Db, type Services, type Settings, type Trx, hook } from '../platform';
import type { Actor } from './actor';
import type { Booking, BookingMoveRow, BookingOption } from './tables';
import { depositorName, transferAccount } from './transfer-account';

export interface BookingRecord {
  booking: Booking;
  lines: BookingOption[];
  moves: Omit<BookingMoveRow, 'id' | 'bookingId'>[];
}

export function readLines(db: Db, bookingId: number): Promise<BookingOption[]> {
  return db
    .selectFrom('bookingOptions')
    .selectAll()
    .where('bookingId', '=', bookingId)
    .orderBy('id')
    .execute();
}

export async function readRecord(db: Db, booking: Booking): Promise<BookingRecord> {
  const lines = await readLines(db, booking.id);
  const moves = await db
    .selectFrom('bookingMoves')
    .selectAll()
    .where('bookingId', '=', booking.id)
    .orderBy('id')
    .execute();
  return { booking, lines, moves };
}

/** Adds the status that `booking` now has to its history. */
export async function recordMove(
  trx: Trx,
  { id, status }: Booking,
  { by, reason }: { by: Actor; reason?: string },
  createdAt: Date,
): Promise<BookingRecord['moves'][number]> {
  const move = { status, actorId: by.id, actor: by.kind, reason: reason || null, createdAt };
  await trx
    .insertInto('bookingMoves')
    .values({ ...move, bookingId: id })
    .execute();
  return move;
}

export function toSummary(booking: Booking): BookingSummary {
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
    qrCode: status === '결제완료' || status === '이용완료' ? booking.qrCode : null,
    paymentFlag,
    createdAt: booking.createdAt.toISOString(),
  };
}

export function toDetail(
  { booking, lines, moves }: BookingRecord,
  settings: Settings,
): BookingDetail {
  const account = booking.status === '결제대기' ? transferAccount(settings) : null;
  return {
    ...toSummary(booking),
    subtotal: booking.subtotal,
    surcharge: booking.surcharge,
    lines,
    history: moves.map(({ status, actor, reason, createdAt }) => ({
      status,
      by: actor,
      reason,
      createdAt: createdAt.toISOString(),
    })),
    paidAt: booking.paidAt?.toISOString() ?? null,
    refundAmount: booking.refundAmount,
    claimFiled: booking.claimFiled,
    transfer: account && { ...account, depositor: depositorName(booking.id) },
  };
}

export async function readDetail(services: Services, booking: Booking): Promise<BookingDetail> {
  const { db, settings } = services;
  const detail = toDetail(await readRecord(db, booking), settings);
  const money = (await hook(services, 'moneyStates')(db, booking.memberId))(booking.id);
  // A transfer on top of a charge in flight would pay twice.
  return { ...detail, ...money, transfer: money.cardConfirming ? null : detail.transfer };
}
