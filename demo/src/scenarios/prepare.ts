import { hashPassword, storePassword } from '@workation/api/auth';
import { addMember } from '@workation/api/members';
import type { Services } from '@workation/api/platform';
import { DEMO_PASSWORD } from '../samples';
import { ownScenariosOf } from './by-remote';
import { memberIdOf } from './member-id';

export interface Prepared {
  memberId: number;
  path: string;
}

async function addQaMember(services: Services, email: string): Promise<number> {
  const { db, clock } = services;
  const id = await addMember(services, db, { email, name: '검수 회원', verifiedAt: clock.now() });
  if (id === undefined) return memberIdOf(services, email);
  const hash = await hashPassword(DEMO_PASSWORD);
  await db.transaction().execute((trx) => storePassword(trx, id, hash));
  return id;
}

/**
 * Stores each of a remote's scenarios that is not there yet. All go in at once and in order, so
 * that ids, and so links, are the same on every new database.
 */
export async function prepareScenarios(
  services: Services,
  remote: string,
): Promise<Map<string, Prepared>> {
  const { db } = services;
  const prepared = new Map<string, Prepared>();
  for (const scenario of ownScenariosOf(remote)) {
    const name = `scenario ${remote} ${scenario.name}`;
    const stored = await db
      .selectFrom('demoState')
      .select('value')
      .where('name', '=', name)
      .executeTakeFirst();
    let value = stored?.value;
    if (!value) {
      const email = `${scenario.name}.${remote}@example.com`;
      const memberId = await addQaMember(services, email);
      value = JSON.stringify({ memberId, path: await scenario.prepare(services, memberId) });
      await db.insertInto('demoState').values({ name, value }).execute();
    }
    prepared.set(scenario.name, JSON.parse(value) as Prepared);
  }
  return prepared;
}
