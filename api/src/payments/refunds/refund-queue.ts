import type { QueuedRefund } from '@workation/shared/contracts/payments';
import { formatWon } from '@workation/shared/rules/price';
import { type Staff, staffActor, tellGuest } from '../../bookings';
import { type Page, type PageRequest, type Services, Refusal, audit, toPage } from '../../platform';
import { toRefund } from '../ledger';
import { completeRefund, refreshFlag } from './owe-refund';
import { openAccount } from './refund-account';
import { withPendingRefund } from './with-pending-refund';

export async function readRefundQueue(
  services: Services,
  request: PageRequest & { status: 'PENDING' | 'DONE' },
): Promise<Page<QueuedRefund>> {
  const { status, page, size } = request;
  const refunds = services.db.selectFrom('refunds').where('refunds.status', '=', status);
  const rows = await refunds
    .innerJoin('bookings', 'bookings.id', 'refunds.bookingId')
    .innerJoin('members as guest', 'guest.id', 'bookings.memberId')
    .innerJoin('payments', 'payments.id', 'refunds.paymentId')
    .leftJoin('members as recorder', 'recorder.id', 'payments.recordedBy')
    .leftJoin('refundAccounts', 'refundAccounts.bookingId', 'refunds.bookingId')
    .selectAll('refunds')
    .select([
      'packageName',
      'guest.name as guestName',
      'recorder.name as recordedBy',
      'sealedAccount',
    ])
    .orderBy('refunds.id', status === 'PENDING' ? 'asc' : 'desc')
    .limit(size)
    .offset(page * size)
    .execute();
  const { count } = await refunds
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();

  const content = rows.map((row) => {
    const sealed = row.method === 'TRANSFER' && status === 'PENDING' ? row.sealedAccount : null;
    return { ...row, ...toRefund(row), account: sealed ? openAccount(services, sealed) : null };
  });
  return toPage(content, count, request);
}

/** Card refunds are out of an operator's reach: only the provider's answer settles them. */
async function changeTransferRefund(
  services: Services,
  id: number,
  change: Parameters<typeof withPendingRefund>[2],
): Promise<void> {
  const found = await services.db
    .selectFrom('refunds')
    .select('bookingId')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!found) throw new Refusal('PAYMENT-0007');
  const changed = await withPendingRefund(services, { id, ...found, method: 'TRANSFER' }, change);
  if (!changed) throw new Refusal('PAYMENT-0008');
}

export function markRefundSent(services: Services, staff: Staff, id: number): Promise<void> {
  return changeTransferRefund(services, id, async (trx, booking, refund) => {
    await audit(services, trx, {
      actorId: staff.id,
      action: '환불 송금',
      target: `예약 ${booking.id}`,
      detail: formatWon(refund.amount),
    });
    await completeRefund(services, trx, booking, refund, staffActor(staff));
  });
}

/** For a mistyped deposit: the money never came, so none is owed. */
export function voidDeposit(
  services: Services,
  staff: Staff,
  id: number,
  reason: string,
): Promise<void> {
  return changeTransferRefund(services, id, async (trx, booking, refund) => {
    const struckOut = await trx
      .updateTable('payments')
      .set({
        status: 'FAILED',
        failure: '잘못 기록된 입금입니다.',
        updatedAt: services.clock.now(),
      })
      .where('id', '=', refund.paymentId)
      .where('method', '=', 'TRANSFER')
      .where('applied', '=', false)
      .returning('id')
      .executeTakeFirst();
    if (!struckOut)
      throw new Refusal('PAYMENT-0008', '예약에 반영되지 않은 입금 기록만 지울 수 있습니다.');

    await trx
      .updateTable('refunds')
      .set({ status: 'VOID', note: reason })
      .where('id', '=', id)
      .execute();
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
      detail: `${amount}, ${reason}`,
    });
  });
}
