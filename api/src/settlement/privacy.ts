import { formatWon } from '@workation/shared/rules/price';
import type { Privacy } from '../platform';
import { payableOf, readCarried, readUnsettled } from './figures';
import { findAccount } from './payout-account';

export const settlementPrivacy: Privacy = {
  async blockers(db, memberId, { clock }) {
    const unpaid = await db
      .selectFrom('statements')
      .select('payable')
      .where('hostId', '=', memberId)
      .where('status', 'in', ['지급대기', '보류'])
      .execute();
    const coming = payableOf(await readUnsettled(db, clock.today(), memberId));
    const unsettled = Math.max(0, coming + (await readCarried(db, memberId)));
    const owed = unpaid.reduce((sum, { payable }) => sum + payable, unsettled);
    return owed > 0 ? [`아직 받지 않은 정산금 ${formatWon(owed)}이 있습니다.`] : [];
  },

  /** Statements stay, as the books of the site, with no account. */
  async erase(trx, memberId) {
    await trx.deleteFrom('payoutAccounts').where('memberId', '=', memberId).execute();
    await trx.deleteFrom('hostCommissions').where('memberId', '=', memberId).execute();
    await trx
      .updateTable('statements')
      .set({ sealedAccount: null })
      .where('hostId', '=', memberId)
      .execute();
  },

  async export(db, memberId, services) {
    const { saved } = await findAccount(services, db, memberId);
    const statements = await db
      .selectFrom('statements')
      .select(['week', 'status', 'payable', 'paidAt'])
      .where('hostId', '=', memberId)
      .orderBy('id')
      .execute();
    if (!saved && statements.length === 0) return {};
    const { bankCode, accountNo, holder } = saved ?? {};
    return { settlement: { account: saved && { bankCode, accountNo, holder }, statements } };
  },
};
