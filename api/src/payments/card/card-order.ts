import { randomUUID } from 'node:crypto';
import type { CardOrder } from '@workation/shared/contracts/payments';
import { type Booking, asGuest, lockBooking } from '../../bookings';
import { type Services, type Settings, type Trx, Refusal } from '../../platform';
import { awaitsPayment } from '../receive-payment';
import { takesCard, tossSettings } from './toss-settings';

const MAX_ORDER_NAME_LENGTH = 100;

/** No card is charged unless the booking wants money and no other charge is in the air. */
export async function assertChargeable(trx: Trx, booking: Booking, now: Date): Promise<void> {
  if (!awaitsPayment(booking, now)) {
    const state = booking.status === '결제대기' ? '결제 기한이 지난' : `'${booking.status}' 상태인`;
    throw new Refusal('PAYMENT-0001', `${state} 예약이라 카드를 결제하지 않았습니다.`);
  }
  const inFlight = await trx
    .selectFrom('payments')
    .select('id')
    .where('bookingId', '=', booking.id)
    .where('status', '=', 'CONFIRMING')
    .executeTakeFirst();
  if (inFlight) throw new Refusal('PAYMENT-0005');
}

/** Stores the attempt, its amount and its idempotency key before anything reaches the provider. */
export async function openCardOrder(
  { clock, settings }: Services,
  trx: Trx,
  memberId: number,
  bookingId: number,
): Promise<string> {
  const booking = asGuest(await lockBooking(trx, bookingId), memberId);
  await assertChargeable(trx, booking, clock.now());
  if (!takesCard(settings, booking.totalPrice)) throw new Refusal('PAYMENT-0002');

  const orderId = `${bookingId}-${randomUUID()}`;
  await trx
    .insertInto('payments')
    .values({
      bookingId,
      method: 'CARD',
      status: 'READY',
      amount: booking.totalPrice,
      orderId,
      requestKey: randomUUID(),
      updatedAt: clock.now(),
    })
    .execute();
  return orderId;
}

/** What the payment window needs to know of an order. */
export function toCardOrder(settings: Settings, booking: Booking, orderId: string): CardOrder {
  const toss = tossSettings(settings);
  if (!toss) throw new Refusal('PAYMENT-0002');
  const { sdkUrl, clientKey } = toss;
  const orderName = [...booking.packageName].slice(0, MAX_ORDER_NAME_LENGTH).join('');
  return { sdkUrl, clientKey, orderId, orderName, amount: booking.totalPrice };
}
