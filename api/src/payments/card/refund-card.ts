import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { SYSTEM } from '../../bookings';
import type { Services } from '../../platform';
import { CARD_REFUND_QUEUE, completeRefund } from '../refunds/owe-refund';
import { askForRefundAccount } from '../refunds/refund-account';
import { withPendingRefund } from '../refunds/with-pending-refund';
import type { RefundRow } from '../tables';
import { recordOutsideRefund } from './outside-refunds';
import { type TossAnswer, cancelAtToss, lookUpAtToss } from './toss-client';

/** Toss replays a key's error for days. After an hour with nothing returned, the try has failed. */
const NEW_KEY_AFTER_MS = 3_600_000;

const CANCEL_REASONS: Record<RefundRow['cause'], string> = {
  CANCELLATION: '예약 취소',
  CHANGE: '예약 변경',
  GOODWILL: '부분 환불',
  WRONG_AMOUNT: '결제 금액 불일치',
  NOT_DUE: '기한이 지났거나 중복된 결제',
  OUTSIDE: '결제사에서 취소',
};

const sameCard = sql`refunds other where other.payment_id = payments.id and other.method = 'CARD'`;

/** For a row of `payments`: what the ledger knows to have gone back to its card. */
const RETURNED = sql<number>`(
  select coalesce(sum(amount), 0)::bigint from ${sameCard} and other.status = 'DONE')`;

/** Toss's balance can tell how one refund went, but not two, so a payment's take turns. */
const OWED_IN_TURN = sql<number[]>`array(
  select id from ${sameCard} and other.status = 'PENDING' order by id)`;

/** What is still to go back, by Toss's own balance; null when Toss did not say. */
function stillOwed(inAll: number, answer: TossAnswer): number | null {
  if (answer.kind !== 'payment') return null;
  return Math.max(0, inAll - (answer.payment.totalAmount - answer.payment.balanceAmount));
}

/** The key to send under. A new one is stored first, and only one process can win the swap. */
async function currentKey({ db, clock }: Services, refund: RefundRow): Promise<string | undefined> {
  const { id, requestKey, keyFailedAt } = refund;
  if (!keyFailedAt || clock.now().getTime() - keyFailedAt.getTime() < NEW_KEY_AFTER_MS)
    return requestKey;
  const swapped = await db
    .updateTable('refunds')
    .set({ requestKey: randomUUID(), keyFailedAt: null })
    .where('id', '=', id)
    .where('requestKey', '=', requestKey)
    .returning('requestKey')
    .executeTakeFirst();
  return swapped?.requestKey;
}

async function handToOperator(services: Services, refund: RefundRow, why: string): Promise<void> {
  await withPendingRefund(services, refund, async (trx, booking) => {
    const note = `카드 취소가 거절되어 계좌로 보내야 합니다. ${why}`;
    await trx
      .updateTable('refunds')
      .set({ method: 'TRANSFER', note })
      .where('id', '=', refund.id)
      .execute();
    await askForRefundAccount(services, trx, booking);
  });
}

/** A key that is known to have moved nothing is replaced at once, and any other after a wait. */
async function noteSpentKey(
  { db, clock }: Services,
  id: number,
  key: string,
  movedNothing: boolean,
): Promise<void> {
  await db
    .updateTable('refunds')
    .set(movedNothing ? { requestKey: randomUUID() } : { keyFailedAt: clock.now() })
    .where('id', '=', id)
    .where('requestKey', '=', key)
    .where('keyFailedAt', 'is', null)
    .execute();
}

/** Returns a card refund if it is still owed. It always looks first, so it is safe to repeat. */
export async function refundCard(services: Services, id: number): Promise<void> {
  const refund = await services.db
    .selectFrom('refunds')
    .innerJoin('payments', 'payments.id', 'refunds.paymentId')
    .selectAll('refunds')
    .select(['orderId', 'paymentKey', RETURNED.as('returned'), OWED_IN_TURN.as('turns')])
    .where('refunds.id', '=', id)
    .where('refunds.method', '=', 'CARD')
    .where('refunds.status', '=', 'PENDING')
    .executeTakeFirst();
  if (!refund?.orderId || !refund.paymentKey) return;

  const [first, next] = refund.turns;
  if (first !== id) return;
  const { orderId } = refund;
  const inAll = refund.returned + refund.amount;
  const before = await lookUpAtToss(services, orderId);
  let owed = stillOwed(inAll, before);
  const key = owed && (await currentKey(services, refund));
  if (owed && key) {
    const body = { cancelAmount: owed, cancelReason: CANCEL_REASONS[refund.cause] };
    const answer = await cancelAtToss(services, key, refund.paymentKey, body);
    owed = stillOwed(inAll, answer) ?? stillOwed(inAll, await lookUpAtToss(services, orderId));
    if (answer.kind === 'later') await noteSpentKey(services, id, key, true);
    if (answer.kind === 'unknown' && answer.isKeySpent)
      await noteSpentKey(services, id, key, false);
    if (answer.kind === 'refused' && owed === refund.amount) {
      await handToOperator(services, refund, answer.message);
    }
  }
  if (owed !== 0) return;
  if (before.kind === 'payment') {
    await recordOutsideRefund(services, { ...refund, id: refund.paymentId }, before.payment);
  }
  await withPendingRefund(services, refund, async (trx, booking, pending) => {
    await completeRefund(services, trx, booking, pending, SYSTEM);
    if (next) await services.jobs.send(trx, CARD_REFUND_QUEUE, { id: next });
  });
}
