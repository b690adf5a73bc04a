import type { Services } from '@workation/api/platform';
import { issueStatements, markPaid, savePayoutAccount } from '@workation/api/settlement';
import { addDays } from '@workation/shared/rules/dates';
import { mondayOf } from '@workation/shared/rules/settlement';
import { demoMemberId, quietlyOn } from './quietly';

const ACCOUNTS = {
  'host@example.com': { bankCode: '004', accountNo: '000000000001', holder: '데모 호스트' },
  'host2@example.com': { bankCode: '088', accountNo: '000000000002', holder: '데모 호스트2' },
};

/** Three weeks of statements for the past stays, of which this week's are still to be paid. */
export async function seedStatements(services: Services): Promise<void> {
  const { db, clock } = services;
  const thisWeek = mondayOf(clock.today());
  for (const [email, account] of Object.entries(ACCOUNTS)) {
    const [hostId, then] = [await demoMemberId(services, email), addDays(thisWeek, -28)];
    await db
      .transaction()
      .execute((trx) => savePayoutAccount(quietlyOn(services, then), trx, hostId, account));
  }

  const operatorId = await demoMemberId(services, 'operator@example.com');
  for (const week of [-14, -7, 0].map((days) => addDays(thisWeek, days))) {
    await issueStatements(quietlyOn(services, week));
    const issued = await db
      .selectFrom('statements')
      .select('id')
      .where('week', '=', week)
      .execute();
    if (week === thisWeek || issued.length === 0) continue;
    const payday = quietlyOn(services, addDays(week, 2));
    await db.transaction().execute((trx) => markPaid(payday, trx, operatorId, issued));
  }
}
