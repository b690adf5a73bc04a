import { asGuest, extendDeadline, lockBooking } from '../../bookings';
import { type Db, type Services, Refusal } from '../../platform';
import type { PaymentRow } from '../tables';
import { chargeableAmount } from './card-order';
import { CARD_LOOKUP_QUEUE, CONFIRM_WINDOW_MS, charge, reconcileCard } from './reconcile-card';

export interface Authorisation {
  memberId: number;
  bookingId: number;
  paymentKey: string;
  orderId: string;
  amount: number;
}

async function findAttempt(db: Db, { bookingId, orderId }: Authorisation): Promise<PaymentRow> {
  const payment = await db
    .selectFrom('payments')
    .selectAll()
    .where('bookingId', '=', bookingId)
    .where('orderId', '=', orderId)
    .executeTakeFirst();
  if (!payment) throw new Refusal('PAYMENT-0003');
  return payment;
}

/** Marks the attempt as in the air. Gives nothing when an earlier call has already done so. */
function beginCharge(services: Services, authorisation: Authorisation): Promise<PaymentRow | null> {
  const { memberId, bookingId, paymentKey, amount } = authorisation;
  return services.db.transaction().execute(async (trx) => {
    const booking = asGuest(await lockBooking(trx, bookingId), memberId);
    const attempt = await findAttempt(trx, authorisation);
    if (amount !== attempt.amount) throw new Refusal('PAYMENT-0004');
    if (attempt.status !== 'READY') return null;

    const now = services.clock.now();
    if (amount !== (await chargeableAmount(services, trx, booking))) {
      throw new Refusal('PAYMENT-0004');
    }
    // Someone who pays in the last minute keeps the rooms while the outcome is found out.
    await extendDeadline(trx, bookingId, new Date(now.getTime() + CONFIRM_WINDOW_MS));
    return trx
      .updateTable('payments')
      .set({ status: 'CONFIRMING', paymentKey, updatedAt: now })
      .where('id', '=', attempt.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

/** Charges an authorised card. The attempt is still CONFIRMING afterwards if nobody knows yet. */
export async function confirmCard(
  services: Services,
  authorisation: Authorisation,
): Promise<PaymentRow> {
  const begun = await beginCharge(services, authorisation);
  if (begun) await charge(services, begun);
  const attempt = await findAttempt(services.db, authorisation);
  if (attempt.status !== 'CONFIRMING') return attempt;
  await reconcileCard(services, attempt);
  return findAttempt(services.db, authorisation);
}

/** A webhook is unsigned, so it only ever prompts a look-up of our own. */
export async function noteWebhook({ db, jobs }: Services, orderId: string): Promise<void> {
  const known = await db
    .selectFrom('payments')
    .select('id')
    .where('orderId', '=', orderId)
    .executeTakeFirst();
  if (known) await jobs.send(db, CARD_LOOKUP_QUEUE, known);
}
