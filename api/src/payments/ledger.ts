import type { Ledger, Payment, Refund } from '@workation/shared/contracts/payments';
import { type Booking, readDue } from '../bookings';
import type { Db, Services } from '../platform';
import { isTestKey, takesCard } from './card/toss-settings';
import { maskAccount, openAccount, readRefundAccount } from './refunds/refund-account';
import type { PaymentRow, RefundRow } from './tables';

export function toPayment(row: PaymentRow): Payment {
  const { id, method, status, amount, applied, changeId, failure, receiptUrl } = row;
  return {
    id,
    method,
    status,
    amount,
    applied,
    changeId,
    failure,
    receiptUrl,
    updatedAt: row.updatedAt.toISOString(),
  };
}

export function toRefund({ id, method, status, cause, amount, ...row }: RefundRow): Refund {
  const completedAt = row.completedAt?.toISOString() ?? null;
  return { id, method, status, cause, amount, createdAt: row.createdAt.toISOString(), completedAt };
}

/** A card window that was opened and then abandoned is no part of the story. */
export async function readLedger(services: Services, db: Db, booking: Booking): Promise<Ledger> {
  const payments = await db
    .selectFrom('payments')
    .selectAll()
    .where('bookingId', '=', booking.id)
    .where('status', '<>', 'READY')
    .orderBy('id')
    .execute();
  const refunds = await db
    .selectFrom('refunds')
    .selectAll()
    .where('bookingId', '=', booking.id)
    .where('status', '<>', 'VOID')
    .orderBy('id')
    .execute();
  const account = await readRefundAccount(services, db, booking.id);
  const due = await readDue(services, db, booking);
  return {
    cardAvailable: takesCard(services.settings, due?.amount ?? booking.totalPrice),
    isCardTest: isTestKey(services.settings.TOSS_CLIENT_KEY),
    payments: payments.map(toPayment),
    refunds: refunds.map((row) => ({
      ...toRefund(row),
      paidTo: row.sealedPaidAccount && maskAccount(openAccount(services, row.sealedPaidAccount)),
    })),
    refundAccount: account && maskAccount(account),
  };
}
