import { TERMS_VERSION } from '@workation/shared/rules/account';
import { ROLE_LABELS, type Role } from '@workation/shared/rules/roles';
import type { Insertable, Selectable } from 'kysely';
import type { Db, Facts, Services, Tables, Trx } from '../platform';

export type Member = Selectable<Tables['members']>;

type NewMember = Omit<Insertable<Tables['members']>, 'id' | 'createdAt'>;

export const roleFacts = (role: Role): Facts => ({ 역할: ROLE_LABELS[role] });

/** Signing up accepts the terms in force. Undefined when an e-mail account has that address. */
export async function addMember(
  { clock }: Services,
  db: Db,
  member: NewMember,
): Promise<number | undefined> {
  const now = clock.now();
  const added = await db
    .insertInto('members')
    .values({ termsVersion: TERMS_VERSION, termsAgreedAt: now, createdAt: now, ...member })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  return added?.id;
}

export function readMember(db: Db, id: number): Promise<Member> {
  return db.selectFrom('members').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** A withdrawn row is never filled again, even by a request that was already under way. */
export async function updateMember(db: Db, id: number, changes: Partial<NewMember>): Promise<void> {
  await db
    .updateTable('members')
    .set(changes)
    .where('id', '=', id)
    .where('withdrawnAt', 'is', null)
    .execute();
}

/** Undefined for one who has withdrawn. */
export function lockMember(trx: Trx, id: number): Promise<Member | undefined> {
  return trx
    .selectFrom('members')
    .selectAll()
    .where('id', '=', id)
    .where('withdrawnAt', 'is', null)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

const localMember = (db: Db, email: string) =>
  db.selectFrom('members').selectAll().where('provider', '=', 'LOCAL').where('email', '=', email);

/** The e-mail account at this address. Social accounts never match. */
export function findLocalMember(db: Db, email: string): Promise<Member | undefined> {
  return localMember(db, email).executeTakeFirst();
}

export function lockLocalMember(trx: Trx, email: string): Promise<Member | undefined> {
  return localMember(trx, email).forNoKeyUpdate().executeTakeFirst();
}

/** False when the address had been verified before. */
export async function markVerified({ clock }: Services, db: Db, id: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('members')
    .set({ verifiedAt: clock.now() })
    .where('id', '=', id)
    .where('verifiedAt', 'is', null)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Holding these locks, a change can make sure that it leaves the site an operator. */
export async function lockOperators(trx: Trx): Promise<number[]> {
  const operators = await trx
    .selectFrom('members')
    .select('id')
    .where('role', '=', 'OPERATOR')
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  return operators.map(({ id }) => id);
}

/** Fills an empty profile only, since a later number may be a colleague's. */
export async function keepFirstPhone(db: Db, id: number, phoneNum: string): Promise<void> {
  await db
    .updateTable('members')
    .set({ phoneNum })
    .where('id', '=', id)
    .where('phoneNum', 'is', null)
    .where('withdrawnAt', 'is', null)
    .execute();
}
