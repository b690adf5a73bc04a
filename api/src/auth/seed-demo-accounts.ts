import { addMember } from '../members/accounts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../members/demo-accounts';
import type { Services } from '../platform/services';
import { hashPassword, storePassword } from './passwords/passwords';

export async function seedDemoAccounts(services: Services): Promise<void> {
  const hash = await hashPassword(DEMO_PASSWORD);
  const verifiedAt = services.clock.now();
  for (const account of DEMO_ACCOUNTS) {
    const memberId = await addMember(services, services.db, { ...account, verifiedAt });
    if (memberId !== undefined) await storePassword(services.db, memberId, hash);
  }
}
