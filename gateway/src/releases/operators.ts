import type { Caller, Db } from '@workation/api/platform';
import type { Actor } from './history';

const labelOf = (id: number): string => `운영자 #${id}`;

/** The history outlives an account, so it holds the operator's number and not their name. */
export const operator = ({ id }: Caller): Actor => ({ memberId: id, label: labelOf(id) });

/** Gives each operator's name in place of their number, while they have an account. */
export async function nameOperators<Entry extends { actor: string }>(
  db: Db,
  history: Entry[],
): Promise<Entry[]> {
  const ids = history.flatMap(({ actor }) => /^운영자 #(\d+)$/.exec(actor)?.[1] ?? []).map(Number);
  if (ids.length === 0) return history;
  const members = await db
    .selectFrom('members')
    .select(['id', 'name'])
    .where('id', 'in', ids)
    .where('withdrawnAt', 'is', null)
    .execute();
  const names = new Map(members.map(({ id, name }) => [labelOf(id), name]));
  return history.map((entry) => ({ ...entry, actor: names.get(entry.actor) ?? entry.actor }));
}
