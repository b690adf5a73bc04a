import type { Selectable } from 'kysely';
import type { Db, Tables } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import type { Caller } from '../../platform/router';

export type PackageRow = Selectable<Tables['packages']>;

/** The package, if the caller leads it or is an operator. `lock` makes other editors wait. */
export async function ownPackage(
  db: Db,
  caller: Caller,
  id: number,
  { lock = false } = {},
): Promise<PackageRow> {
  const row = await db
    .selectFrom('packages')
    .selectAll()
    .where('id', '=', id)
    .$if(lock, (query) => query.forNoKeyUpdate())
    .executeTakeFirst();
  if (!row) throw new Refusal('COMMON-0004', '패키지를 찾을 수 없습니다.');
  if (caller.role !== 'OPERATOR' && row.hostId !== caller.id) throw new Refusal('COMMON-0003');
  return row;
}
