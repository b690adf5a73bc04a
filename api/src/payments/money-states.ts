import type { Hooks } from '../platform';

export const moneyStates: Hooks['moneyStates'] = async (db, memberId) => {
  const charging = await db
    .selectFrom('payments')
    .innerJoin('bookings', 'bookings.id', 'payments.bookingId')
    .select('bookingId')
    .where('memberId', '=', memberId)
    .where('payments.status', '=', 'CONFIRMING')
    .execute();
  const unaddressed = await db
    .selectFrom('refunds')
    .innerJoin('bookings', 'bookings.id', 'refunds.bookingId')
    .leftJoin('refundAccounts', 'refundAccounts.bookingId', 'refunds.bookingId')
    .select('refunds.bookingId')
    .where('memberId', '=', memberId)
    .where('refunds.status', '=', 'PENDING')
    .where('method', '=', 'TRANSFER')
    .where('refundAccounts.bookingId', 'is', null)
    .execute();
  return (id) => ({
    cardConfirming: charging.some(({ bookingId }) => bookingId === id),
    needsRefundAccount: unaddressed.some(({ bookingId }) => bookingId === id),
  });
};
