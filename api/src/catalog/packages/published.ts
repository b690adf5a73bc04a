import type { Db } from '../../platform/database';
import { Refusal } from '../../platform/refusal';

/** To a visitor, a draft or retired package is the same as none. */
export async function assertPublished(db: Db, packageId: number): Promise<void> {
  await db
    .selectFrom('packages')
    .select('id')
    .where('id', '=', packageId)
    .where('status', '=', 'PUBLISHED')
    .executeTakeFirstOrThrow(() => new Refusal('PACKAGE-0001'));
}
