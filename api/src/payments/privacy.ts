import type { Privacy } from '../platform';
import { readLedger } from './ledger';
import { readOwnDocument } from './papers/tax-documents';

export const paymentsPrivacy: Privacy = {
  async blockers(db, memberId) {
    const unknown = await db
      .selectFrom('payments')
      .innerJoin('bookings', 'bookings.id', 'payments.bookingId')
      .select('bookingId')
      .where('memberId', '=', memberId)
      .where('payments.status', '=', 'CONFIRMING')
      .execute();
    // Any other open refund blocks withdrawal through its booking's status or flag.
    const owed = await db
      .selectFrom('refunds')
      .innerJoin('bookings', 'bookings.id', 'refunds.bookingId')
      .select('bookingId')
      .distinct()
      .where('memberId', '=', memberId)
      .where('refunds.status', '=', 'PENDING')
      .where('cause', 'in', ['CHANGE', 'GOODWILL'])
      .execute();
    return [
      ...unknown.map(
        ({ bookingId: id }) => `결과를 확인 중인 카드 결제가 있습니다. (예약번호 ${id})`,
      ),
      ...owed.map(({ bookingId: id }) => `아직 보내 드리지 못한 환불이 있습니다. (예약번호 ${id})`),
    ];
  },

  async erase(trx, memberId) {
    const theirs = trx.selectFrom('bookings').select('id').where('memberId', '=', memberId);
    await trx.deleteFrom('refundAccounts').where('bookingId', 'in', theirs).execute();
    await trx
      .updateTable('taxDocuments')
      .set({ sealedRequest: null })
      .where('bookingId', 'in', theirs)
      .execute();
    await trx
      .updateTable('refunds')
      .set({ sealedPaidAccount: null })
      .where('bookingId', 'in', theirs)
      .execute();
  },

  async export(db, memberId, services) {
    const bookings = await db
      .selectFrom('bookings')
      .selectAll()
      .where('memberId', '=', memberId)
      .orderBy('id')
      .execute();
    const ledgers = [];
    for (const booking of bookings) {
      const { payments, refunds, refundAccount } = await readLedger(services, db, booking);
      if (payments.length === 0) continue;
      const { document: taxDocument } = await readOwnDocument(services, db, booking);
      ledgers.push({ bookingId: booking.id, payments, refunds, refundAccount, taxDocument });
    }
    return { payments: ledgers };
  },
};
