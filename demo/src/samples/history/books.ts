import { markPaid, savePayoutAccount } from '@workation/api/settlement';
import { mondayOf } from '@workation/shared/rules/settlement';
import { demoMemberId } from '../quietly';
import type { Cast } from './cast';
import type { Story } from './timeline';

const ACCOUNTS = {
  'host@example.com': { bankCode: '004', accountNo: '000000000001', holder: '데모 호스트' },
  'host2@example.com': { bankCode: '088', accountNo: '000000000002', holder: '데모 호스트2' },
};
/** Before the first stay has ended. */
const FIRST_DAY = -40;
/** The sweeps that move a booking or its money. The others only remind and tidy. */
const NIGHTLY = ['expireBookings', 'completeStays', 'issueStatements'];

/** Time passes. Each Monday's statements are paid that Wednesday, but for this week's. */
export async function* keepBooks({ services, time, operatorId }: Cast): Story<void> {
  const { db, areas } = services;
  yield time.at(FIRST_DAY, '00:00');
  for (const [email, account] of Object.entries(ACCOUNTS)) {
    const hostId = await demoMemberId(services, email);
    await db.transaction().execute((trx) => savePayoutAccount(services, trx, hostId, account));
  }

  const sweeps = areas
    .flatMap((area) => Object.entries(area.sweeps ?? {}))
    .filter(([name]) => NIGHTLY.includes(name));
  for (let offset = FIRST_DAY; offset <= 0; offset++) {
    yield time.at(offset, '00:00');
    for (const [, sweep] of sweeps) await sweep(services);

    const week = mondayOf(time.day(offset));
    if (week !== time.day(offset - 2) || week === mondayOf(time.day(0))) continue;
    yield time.at(offset, '15:00');
    const due = await db.selectFrom('statements').select('id').where('week', '=', week).execute();
    if (due.length === 0) continue;
    await db.transaction().execute((trx) => markPaid(services, trx, operatorId, due));
  }
}
