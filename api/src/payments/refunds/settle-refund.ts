import { formatWon } from '@workation/shared/rules/price';
import { type Booking, type Staff, staffActor, tellGuest } from '../../bookings';
import {
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
} from '../../platform';
import { strikeFromLedger } from '../strike-deposit';
import type { RefundRow } from '../tables';
import { completeRefund, refreshFlag } from './owe-refund';
import { accountVersion, readRefundAccount, spellAccount } from './refund-account';
import { lockPendingRefund } from './with-pending-refund';

interface Settlement {
  staff: Staff;
  id: number;
}

/** Card refunds are out of an operator's reach: only the provider's answer settles them. */
async function lockTransferRefund(
  trx: Trx,
  id: number,
): Promise<{ booking: Booking; refund: RefundRow }> {
  const found = await trx
    .selectFrom('refunds')
    .select('bookingId')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!found) throw new Refusal('PAYMENT-0007');
  const owed = await lockPendingRefund(trx, { id, ...found, method: 'TRANSFER' });
  if (!owed) throw new Refusal('PAYMENT-0008');
  return owed;
}

const leavesQueueAs = (stage: string): string =>
  describeChanges({ 환불: '송금 대기' }, { 환불: stage });

/** `version` is that of the account which the operator saw, and so sent the money to. */
export async function markRefundSent(
  services: Services,
  trx: Trx,
  { staff, id, version }: Settlement & { version?: number },
): Promise<void> {
  const { booking, refund } = await lockTransferRefund(trx, id);
  const account = await readRefundAccount(services, trx, booking.id);
  assertSeen(version, {
    version: accountVersion(account),
    message:
      `그사이 예약자가 환불 계좌를 새로 입력해 완료하지 않았습니다. 새 계좌는 ${spellAccount(account)}입니다. ` +
      '이미 다른 계좌로 보냈다면 다시 보내지 말고 예약자와 먼저 확인해 주세요.',
    details: { account },
  });
  // The log outlives the member, so it names no holder.
  const paidTo = account ? `${account.bank} ****${account.accountNo.slice(-4)}` : '계좌 미입력';
  await audit(services, trx, {
    actorId: staff.id,
    action: '환불 송금',
    target: `예약 ${booking.id}`,
    detail: [formatWon(refund.amount), paidTo, leavesQueueAs('송금 완료')].join(' · '),
  });
  await completeRefund(services, trx, booking, refund, staffActor(staff));
}

/** For a mistyped deposit: the money never came, so none is owed. */
export async function voidDeposit(
  services: Services,
  trx: Trx,
  { staff, id, reason }: Settlement & { reason: string },
): Promise<void> {
  const { booking, refund } = await lockTransferRefund(trx, id);
  const { method, applied } = await trx
    .selectFrom('payments')
    .select(['method', 'applied'])
    .where('id', '=', refund.paymentId)
    .executeTakeFirstOrThrow();
  if (method !== 'TRANSFER' || applied) {
    throw new Refusal('PAYMENT-0008', '예약에 반영되지 않은 입금 기록만 지울 수 있습니다.');
  }

  await strikeFromLedger(services, trx, refund.paymentId, reason);
  await refreshFlag(trx, booking.id);
  const amount = formatWon(refund.amount);
  await tellGuest(services, trx, booking, [
    '입금 기록을 바로잡았습니다',
    `앞서 안내한 ${amount} 입금은 잘못 기록된 것이어서 환불 대상이 아닙니다.`,
  ]);
  await audit(services, trx, {
    actorId: staff.id,
    action: '입금 기록 취소',
    target: `예약 ${booking.id}`,
    detail: [`입금액 ${amount}`, leavesQueueAs(''), `사유: ${reason}`].join(' · '),
  });
}
