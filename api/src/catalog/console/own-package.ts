import type { Selectable } from 'kysely';
import { type Caller, type Db, type Tables, type Trx, Refusal } from '../../platform';

export type PackageRow = Selectable<Tables['packages']>;

const packageWith = (db: Db, id: number) =>
  db.selectFrom('packages').selectAll().where('id', '=', id);

function asOwner(row: PackageRow | undefined, caller: Caller): PackageRow {
  if (!row) throw new Refusal('COMMON-0004', '패키지를 찾을 수 없습니다.');
  if (caller.role !== 'OPERATOR' && row.hostId !== caller.id) throw new Refusal('COMMON-0003');
  return row;
}

/** The package, if the caller leads it or is an operator. */
export async function ownPackage(db: Db, caller: Caller, id: number): Promise<PackageRow> {
  return asOwner(await packageWith(db, id).executeTakeFirst(), caller);
}

/** The same, and other editors wait until `trx` ends. */
export async function lockOwnPackage(trx: Trx, caller: Caller, id: number): Promise<PackageRow> {
  return asOwner(await packageWith(trx, id).forNoKeyUpdate().executeTakeFirst(), caller);
}
