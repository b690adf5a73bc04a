import { readMember, updateMember } from '@workation/api/members';
import type { Services } from '@workation/api/platform';
import { demoMemberId } from './quietly';

const HOST_PHONE = '01000001001';

async function holder(
  services: Services,
  email: string,
): Promise<{ memberId: number; email: string; name: string }> {
  const { id, name } = await readMember(services.db, await demoMemberId(services, email));
  return { memberId: id, email, name };
}

/** The demo host has desk staff at every package, a partner at every restaurant, and a phone. */
export async function seedStaff(services: Services): Promise<void> {
  const { db, clock, settings } = services;
  const hostId = await demoMemberId(services, 'host@example.com');
  const own = db
    .selectFrom('packages')
    .select('packages.id as packageId')
    .where('hostId', '=', hostId);
  const packages = await own.execute();
  const restaurants = await own
    .innerJoin('businesses', 'businesses.packageId', 'packages.id')
    .select('businesses.id as businessId')
    .where('category', '=', 'RESTAURANT')
    .execute();
  const desk = await holder(services, 'staff@example.com');
  const partner = await holder(services, 'partner@example.com');
  const posts = [
    ...packages.map((post) => ({ ...post, ...desk })),
    ...restaurants.map((post) => ({ ...post, ...partner })),
  ];
  await db
    .insertInto('packageStaff')
    .values(posts.sort((a, b) => a.packageId - b.packageId))
    .execute();

  // A real account would be charged for messages to an invented number.
  if (settings.SOLAPI_API_KEY) return;
  await updateMember(db, hostId, { phoneNum: HOST_PHONE });
  await updateMember(db, hostId, { phoneConfirmedAt: clock.now() });
}
