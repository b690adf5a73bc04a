import { randomUUID } from 'node:crypto';
import type { CardOrder } from '@workation/shared/contracts/payments';
import { type Booking, asGuest, lockBooking } from '../../bookings';
import { type Services, type Trx, Refusal } from '../../platform';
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
export function openCardOrder(
  services: Services,
  memberId: number,
  bookingId: number,
): Promise<CardOrder> {
  const { db, clock, settings } = services;
  return db.transaction().execute(async (trx) => {
    const booking = asGuest(await lockBooking(trx, bookingId), memberId);
    const { totalPrice: amount, packageName } = booking;
    await assertChargeable(trx, booking, clock.now());
    const toss = tossSettings(settings);
    if (!toss || !takesCard(settings, amount)) throw new Refusal('PAYMENT-0002');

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
    const orderName = [...packageName].slice(0, MAX_ORDER_NAME_LENGTH).join('');
    return { sdkUrl: toss.sdkUrl, clientKey: toss.clientKey, orderId, orderName, amount };
  });
}
