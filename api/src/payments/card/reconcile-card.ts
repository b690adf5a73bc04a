import { randomUUID } from 'node:crypto';
import { findBooking, readDue } from '../../bookings';
import type { Services } from '../../platform';
import type { PaymentRow } from '../tables';
import { recordApproval, recordFailure } from './card-outcome';
import { recordOutsideRefund } from './outside-refunds';
import { type TossAnswer, confirmAtToss, lookUpAtToss } from './toss-client';

export const CARD_LOOKUP_QUEUE = 'card-lookups';

const MINUTE_MS = 60_000;
/** Toss accepts a confirmation for this long after the payment window closes. */
export const CONFIRM_WINDOW_MS = 10 * MINUTE_MS;
/** By this time Toss has expired whatever it has not approved. */
const GIVE_UP_MS = 30 * MINUTE_MS;

const APPROVED = ['DONE', 'PARTIAL_CANCELED'];
const ENDED_UNPAID = ['ABORTED', 'EXPIRED', 'CANCELED'];
const NOT_CHARGED = '카드 결제가 완료되지 않았습니다. 청구된 금액은 없습니다.';

/** Whether the answer settled the attempt. */
async function settle(
  services: Services,
  attempt: PaymentRow,
  answer: TossAnswer,
): Promise<boolean> {
  if (answer.kind !== 'payment' || answer.payment.orderId !== attempt.orderId) return false;
  const { status, failure } = answer.payment;
  if (APPROVED.includes(status)) {
    await recordApproval(services, attempt, answer.payment);
    await recordOutsideRefund(services, attempt, answer.payment);
  } else if (ENDED_UNPAID.includes(status)) {
    await recordFailure(services, attempt, failure?.message ?? NOT_CHARGED, { tell: true });
  } else return false;
  return true;
}

/** Toss approves a payment once, whatever the key, so a new one cannot charge again. */
async function replaceKey({ db }: Services, { id, requestKey }: PaymentRow): Promise<void> {
  await db
    .updateTable('payments')
    .set({ requestKey: randomUUID() })
    .where('id', '=', id)
    .where('requestKey', '=', requestKey)
    .execute();
}

/** Sends the confirmation under its stored key, so that sending it again cannot charge again. */
export async function charge(services: Services, attempt: PaymentRow): Promise<void> {
  const { requestKey, paymentKey, orderId, amount } = attempt;
  if (!paymentKey || !orderId) return;
  const answer = await confirmAtToss(services, requestKey, { paymentKey, orderId, amount });
  if (answer.kind === 'refused') await recordFailure(services, attempt, answer.message);
  else if (answer.kind === 'payment') await settle(services, attempt, answer);
  else if (answer.kind === 'later' || answer.isKeySpent) await replaceKey(services, attempt);
}

/** Asks Toss what became of an attempt, and brings the ledger into line with the answer. */
export async function reconcileCard(services: Services, attempt: PaymentRow): Promise<void> {
  if (!attempt.orderId) return;
  await reconcileWith(services, attempt, await lookUpAtToss(services, attempt.orderId));
}

async function reconcileWith(
  services: Services,
  attempt: PaymentRow,
  answer: TossAnswer,
): Promise<void> {
  if (attempt.status === 'DONE') {
    if (answer.kind === 'payment') await recordOutsideRefund(services, attempt, answer.payment);
    return;
  }
  if (answer.kind === 'unknown' || (await settle(services, attempt, answer))) return;
  if (attempt.status !== 'CONFIRMING') return;

  // Toss has not approved it: the confirmation is still running, or never arrived.
  const now = services.clock.now();
  const age = now.getTime() - attempt.updatedAt.getTime();
  if (age >= GIVE_UP_MS) await recordFailure(services, attempt, NOT_CHARGED, { tell: true });
  else if (age >= MINUTE_MS) {
    const booking = await findBooking(services.db, attempt.bookingId);
    const due = await readDue(services, services.db, booking);
    if (due?.amount === attempt.amount) await charge(services, attempt);
  }
}

/** For a webhook. Nothing else would find a cancellation made at Toss, so it tries until Toss answers. */
export async function lookUpCard(services: Services, id: number): Promise<void> {
  const attempt = await services.db
    .selectFrom('payments')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const answer = await lookUpAtToss(services, attempt.orderId ?? '');
  if (answer.kind === 'unknown') throw new Error('Toss Payments did not answer the look-up');
  await reconcileWith(services, attempt, answer);
}
