import { hash, verify } from '@node-rs/argon2';
import { type Db, type Once, type Services, type Trx, Refusal } from '../../platform';

const MAX_FAILURES = 10;
const LOCK_MS = 5 * 60_000;

/** Argon2id. One password typed on a Mac and on Windows must give the same bytes, hence NFC. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFC'));
}

/** Also lifts a lock, and ends every link that could set another password. */
export async function storePassword(trx: Trx, memberId: number, hash: string): Promise<void> {
  const password = { memberId, hash, failures: 0, failedAt: null };
  await trx
    .insertInto('passwords')
    .values(password)
    .onConflict((conflict) => conflict.column('memberId').doUpdateSet(password))
    .execute();
  await trx
    .deleteFrom('mailedLinks')
    .where('memberId', '=', memberId)
    .where('purpose', '=', 'reset')
    .execute();
}

/**
 * Runs `whenRight` if `typed` is the member's password, and gives null otherwise. The verdict is
 * given under the row's lock, so guesses sent together cannot outrun the count of failures, and a
 * login cannot outlive a simultaneous reset.
 */
export async function checkPassword<Result>(
  { db, clock, settings }: Services,
  memberId: number | undefined,
  typed: string,
  whenRight: (trx: Trx, memberId: number) => Promise<Result>,
  transact: Once = (work) => db.transaction().execute(work),
): Promise<Result | null> {
  const select = (from: Db) =>
    from
      .selectFrom('passwords')
      .selectAll()
      .where('memberId', '=', memberId ?? null);
  const checked = await select(db).executeTakeFirst();
  if (!checked) {
    // An unknown address takes as long as a wrong password.
    await hashPassword(typed);
    return null;
  }
  const isRight = await verify(checked.hash, typed.normalize('NFC'));

  return transact(async (trx) => {
    // The member comes before the password in every transaction that locks both.
    await trx
      .selectFrom('members')
      .select('id')
      .where('id', '=', checked.memberId)
      .forKeyShare()
      .execute();
    const stored = await select(trx).forNoKeyUpdate().executeTakeFirst();
    if (stored?.hash !== checked.hash) return null;

    const now = clock.now();
    const isRecent = Math.abs(now.getTime() - (stored.failedAt?.getTime() ?? 0)) < LOCK_MS;
    const failures = isRecent ? stored.failures : 0;
    if (failures >= MAX_FAILURES && settings.RATE_LIMIT === 'on') throw new Refusal('AUTH-0004');

    await trx
      .updateTable('passwords')
      .set(isRight ? { failures: 0 } : { failures: failures + 1, failedAt: now })
      .where('memberId', '=', stored.memberId)
      .execute();
    return isRight ? whenRight(trx, stored.memberId) : null;
  });
}
