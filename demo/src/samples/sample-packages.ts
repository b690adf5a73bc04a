import type { Db } from '@workation/api/platform';
import { DEMO_PACKAGES } from './packages/demo-packages';

const NAMES = DEMO_PACKAGES.map(({ name }) => name);

/** Counts from the newest sample on sale. What a tester adds may have no room to spare. */
export async function samplePackageId(db: Db, nth = 0): Promise<number> {
  const { id } = await db
    .selectFrom('packages')
    .select('id')
    .where('status', '=', 'PUBLISHED')
    .where('name', 'in', NAMES)
    .orderBy('id', 'desc')
    .offset(nth)
    .executeTakeFirstOrThrow();
  return id;
}
