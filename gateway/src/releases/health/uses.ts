import type { Db } from '@workation/api/platform';
import { sql } from 'kysely';
import type { ReleaseId } from '../stored-release';

/** A page load reports its use when it asks for the version, and its first error later, if any. */
export async function countUse(db: Db, id: ReleaseId, isFailure: boolean): Promise<void> {
  await db
    .insertInto('releaseUses')
    .values({ ...id, uses: Number(!isFailure), failed: Number(isFailure) })
    .onConflict((conflict) =>
      conflict.columns(['name', 'version']).doUpdateSet({
        uses: sql`release_uses.uses + excluded.uses`,
        failed: sql`release_uses.failed + excluded.failed`,
      }),
    )
    .execute();
}

/** Null until the version has been used. An error may arrive although its use was lost. */
export function errorRate(counts: { uses: number | null; failed: number | null }): number | null {
  const [uses, failed] = [counts.uses ?? 0, counts.failed ?? 0];
  return uses + failed > 0 ? failed / Math.max(uses, failed) : null;
}
