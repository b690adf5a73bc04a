import { hashPassword, storePassword } from '@workation/api/auth';
import { addMember } from '@workation/api/members';
import type { Services } from '@workation/api/platform';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../accounts';

export async function seedDemoAccounts(services: Services): Promise<void> {
  const hash = await hashPassword(DEMO_PASSWORD);
  const verifiedAt = services.clock.now();
  for (const account of DEMO_ACCOUNTS) {
    await services.db.transaction().execute(async (trx) => {
      const memberId = await addMember(services, trx, { ...account, verifiedAt });
      if (memberId !== undefined) await storePassword(trx, memberId, hash);
    });
  }
}
