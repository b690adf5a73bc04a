import type { Role } from '@workation/shared/rules/roles';
import type { SelectQueryBuilder } from 'kysely';
import { lockMember, updateMember } from '../../members';
import type { Db, Services, Tables, Trx } from '../../platform';

export function describePost(packageName: string, businessName: string | null): string {
  return `${packageName} · ${businessName ? `${businessName} 담당` : '프런트 직원'}`;
}

export interface NamedPost {
  id: number;
  packageId: number;
  packageName: string;
  businessName: string | null;
  name: string;
  email: string;
  expiresAt: Date | null;
}

export function namedPosts(
  db: Db,
): SelectQueryBuilder<Tables, 'packageStaff' | 'packages', NamedPost> {
  return db
    .selectFrom('packageStaff')
    .innerJoin('packages', 'packages.id', 'packageStaff.packageId')
    .select(['packageStaff.id', 'packageId', 'packages.name as packageName'])
    .select(['packageStaff.name', 'email', 'expiresAt'])
    .select((eb) =>
      eb
        .selectFrom('businesses')
        .select('businesses.name')
        .whereRef('businesses.id', '=', 'businessId')
        .as('businessName'),
    );
}

/** Someone whose last post has gone is an ordinary member again. */
async function settleRole(trx: Trx, memberId: number): Promise<void> {
  if ((await lockMember(trx, memberId))?.role !== 'STAFF') return;
  const posts = trx.selectFrom('packageStaff').select('id').where('memberId', '=', memberId);
  if (!(await posts.executeTakeFirst())) await updateMember(trx, memberId, { role: 'MEMBER' });
}

/** It waits for a scan that one of them has under way, and none can follow it. */
export async function removePosts(
  trx: Trx,
  column: 'id' | 'packageId' | 'memberId',
  value: number,
): Promise<void> {
  const removed = await trx
    .deleteFrom('packageStaff')
    .where(column, '=', value)
    .returning('memberId')
    .execute();
  for (const { memberId } of removed) if (memberId) await settleRole(trx, memberId);
}

/** A role without the desk ends a member's posts, so that no host lists someone who cannot scan. */
export async function followRole(
  trx: Trx,
  { memberId, role }: { memberId: number; role: Role },
): Promise<void> {
  if (role === 'MEMBER' || role === 'OFFICER') await removePosts(trx, 'memberId', memberId);
}

/** Invitations lapse, and a post also goes with its business. */
export async function tidyStaff({ db, clock }: Services): Promise<void> {
  await db.deleteFrom('packageStaff').where('expiresAt', '<', clock.now()).execute();
  const idle = await db
    .selectFrom('members')
    .select('id')
    .where('role', '=', 'STAFF')
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('packageStaff').whereRef('memberId', '=', 'members.id'))),
    )
    .execute();
  for (const { id } of idle) await db.transaction().execute((trx) => settleRole(trx, id));
}
