import type { AcceptedBy } from '@workation/shared/contracts/subsidy/teams';
import type { Db } from '../../platform';

export function isOtherAddress(invited: string, own: string | null): boolean {
  return invited.toLowerCase() !== (own ?? '').toLowerCase();
}

/** The account behind each seat that was taken, by person id. An erased person names nobody. */
export async function readAcceptedBy(
  db: Db,
  personIds: readonly number[],
): Promise<Map<number, AcceptedBy>> {
  if (personIds.length === 0) return new Map();
  const rows = await db
    .selectFrom('subsidyPeople as person')
    .innerJoin('members', 'members.id', 'person.memberId')
    .select(['person.id', 'person.email as invited', 'members.name', 'members.email'])
    .where('person.id', 'in', personIds)
    .where('person.purgeOn', 'is not', null)
    .where('members.withdrawnAt', 'is', null)
    .execute();
  return new Map(
    rows.map(({ id, invited, name, email }) => [
      id,
      { name, email, isOther: isOtherAddress(invited, email) },
    ]),
  );
}
