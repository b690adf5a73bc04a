import { randomUUID } from 'node:crypto';
import type { CardOrder } from '@workation/shared/contracts/payments';
import { type Booking, asGuest, lockBooking, readDue } from '../../bookings';
import { readMember } from '../../members';
import { type Services, type Trx, Refusal } from '../../platform';
import { takesCard, tossSettings } from './toss-settings';

const MAX_ORDER_NAME_LENGTH = 100;

function whyNothingIsDue({ status }: Booking): string {
  if (status === '결제대기') return '결제 기한이 지난 예약이라';
  return status === '결제완료' ? '결제할 금액이 남아 있지 않아' : `'${status}' 상태인 예약이라`;
}

/** No card is charged unless the booking wants money and no other charge is in the air. */
export async function chargeableAmount(
  services: Services,
  trx: Trx,
  booking: Booking,
): Promise<number> {
  const due = await readDue(services, trx, booking);
  if (!due) {
    throw new Refusal('PAYMENT-0001', `${whyNothingIsDue(booking)} 카드를 결제하지 않았습니다.`);
  }
  if (!due.change && (await readMember(trx, booking.memberId)).suspendedAt) {
    throw new Refusal('MEMBER-0006', '이용이 정지된 계정이라 카드를 결제하지 않았습니다.');
  }
  const inFlight = await trx
    .selectFrom('payments')
    .select('id')
    .where('bookingId', '=', booking.id)
    .where('status', '=', 'CONFIRMING')
    .executeTakeFirst();
  if (inFlight) throw new Refusal('PAYMENT-0005');
  return due.amount;
}

/** Stores the attempt, its amount and its idempotency key before anything reaches the provider. */
export async function openCardOrder(
  services: Services,
  trx: Trx,
  memberId: number,
  bookingId: number,
): Promise<string> {
  const { clock, settings } = services;
  const booking = asGuest(await lockBooking(trx, bookingId), memberId);
  const amount = await chargeableAmount(services, trx, booking);
  if (!takesCard(settings, amount)) throw new Refusal('PAYMENT-0002');

  const orderId = `${bookingId}-${randomUUID()}`;
  await trx
    .insertInto('payments')
    .values({
      bookingId,
      method: 'CARD',
      status: 'READY',
      amount,
      orderId,
      requestKey: randomUUID(),
      updatedAt: clock.now(),
    })
    .execute();
  return orderId;
}

/** What the payment window needs to know of an order. */
export async function readCardOrder(
  { db, settings }: Services,
  orderId: string,
): Promise<CardOrder> {
  const toss = tossSettings(settings);
  if (!toss) throw new Refusal('PAYMENT-0002');
  const { packageName, amount } = await db
    .selectFrom('payments')
    .innerJoin('bookings', 'bookings.id', 'payments.bookingId')
    .select(['packageName', 'amount'])
    .where('orderId', '=', orderId)
    .executeTakeFirstOrThrow();
  const { sdkUrl, clientKey } = toss;
  const orderName = [...packageName].slice(0, MAX_ORDER_NAME_LENGTH).join('');
  return { sdkUrl, clientKey, orderId, orderName, amount };
}
