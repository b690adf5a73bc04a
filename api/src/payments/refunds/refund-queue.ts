import type { QueuedRefund } from '@workation/shared/contracts/payments';
import { type Page, type PageRequest, type Services, toPage } from '../../platform';
import { IS_UNCHECKED } from '../check-deposit';
import { toRefund } from '../ledger';
import { accountVersion, openAccount } from './refund-account';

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
      IS_UNCHECKED.as('isUnchecked'),
    ])
    .orderBy('refunds.id', status === 'PENDING' ? 'asc' : 'desc')
    .limit(size)
    .offset(page * size)
    .execute();
  const { count } = await refunds
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();

  const content = rows.map((row) => {
    const owedTo = row.method === 'TRANSFER' ? row.sealedAccount : null;
    const sealed = status === 'PENDING' ? owedTo : row.sealedPaidAccount;
    const account = sealed ? openAccount(services, sealed) : null;
    const uncheckedDeposit = status === 'PENDING' && row.isUnchecked ? row.paymentId : null;
    return {
      ...row,
      ...toRefund(row),
      uncheckedDeposit,
      account,
      version: accountVersion(account),
    };
  });
  return toPage(content, count, request);
}
