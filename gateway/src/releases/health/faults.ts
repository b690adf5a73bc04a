import type { Db, Services } from '@workation/api/platform';
import type { Fault } from '@workation/shared/contracts/releases';
import { sql } from 'kysely';
import type { ReleaseId } from '../stored-release';

/** For each version. Anyone may send a report, so their number must have a bound. */
const MAX_FAULTS = 10;

const mostFrequentFirst = sql`count desc, last_at desc`;

/** A library's frames say less about the cause than the first of the team's own. */
const placeOf = (stack: string[]): string | undefined =>
  stack.find((frame) => /^(?!node_modules).*\.tsx?:/.test(frame)) ?? stack[0];

export async function storeFault(
  { db, clock }: Services,
  id: ReleaseId,
  { kind, stack, ...particulars }: Omit<Fault, 'count' | 'at' | 'place'>,
): Promise<void> {
  const { message: lastMessage, route } = particulars;
  const lastAt = clock.now();
  const loadFailures = Number(kind === 'load');
  const latest = { ...particulars, stack: JSON.stringify(stack), lastAt };

  await db.transaction().execute(async (trx) => {
    // This row's lock also makes the reports about one version take turns.
    await trx
      .insertInto('releaseErrors')
      .values({ ...id, lastMessage, lastAt, loadFailures, crashes: 1 - loadFailures })
      .onConflict((conflict) =>
        conflict.columns(['name', 'version']).doUpdateSet({
          ...{ lastMessage, lastAt },
          loadFailures: sql`release_errors.load_failures + excluded.load_failures`,
          crashes: sql`release_errors.crashes + excluded.crashes`,
        }),
      )
      .execute();
    await trx
      .insertInto('releaseFaults')
      .values({ ...id, ...latest, kind, place: placeOf(stack) ?? route ?? '', count: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['name', 'version', 'kind', 'place'])
          .doUpdateSet({ ...latest, count: sql`release_faults.count + 1` }),
      )
      .execute();
    const rarest = trx
      .selectFrom('releaseFaults')
      .select(['kind', 'place'])
      .where((eb) => eb.and(id))
      .orderBy(mostFrequentFirst)
      .offset(MAX_FAULTS);
    await trx
      .deleteFrom('releaseFaults')
      .where((eb) => eb.and(id))
      .where(sql<boolean>`(kind, place) in ${rarest}`)
      .execute();
  });
}

export async function readFaults(db: Db): Promise<(ReleaseId & Fault)[]> {
  const rows = await db
    .selectFrom('releaseFaults')
    .selectAll()
    .orderBy(mostFrequentFirst)
    .execute();
  return rows.map(({ lastAt, ...row }) => ({
    ...row,
    place: placeOf(row.stack) ?? null,
    at: lastAt.toISOString(),
  }));
}
