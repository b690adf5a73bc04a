import { type Services, inOneTransaction } from '@workation/api/platform';
import type pg from 'pg';
import { seedHistory } from './history/seed-history';
import { seedDemoAccounts } from './seed-accounts';
import { seedCatalog } from './seed-catalog';
import { seedNotices } from './seed-notices';
import { seedProgrammes } from './seed-programmes';
import { seedRates } from './seed-rates';
import { seedReviews } from './seed-reviews';
import { seedStaff } from './seed-staff';

const SEEDS = [
  seedDemoAccounts,
  seedCatalog,
  seedRates,
  seedNotices,
  seedProgrammes,
  // Before the history, whose sweeps would make staff without a post ordinary members.
  seedStaff,
  seedHistory,
  seedReviews,
];

/**
 * Seeds an empty database, whole or not at all. A second process waits on the marker's row and
 * then finds nothing to do. A database that already has members is never seeded.
 */
export function seedDemoOnce(services: Services, pool: pg.Pool, seeds = SEEDS): Promise<void> {
  return inOneTransaction(pool, async (db) => {
    if (await db.selectFrom('members').select('id').limit(1).executeTakeFirst()) return;
    const isFirst = await db
      .insertInto('demoState')
      .values({ name: 'seeded', value: services.clock.now().toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('name')
      .executeTakeFirst();
    if (!isFirst) return;
    for (const seed of seeds) await seed({ ...services, db });
  });
}
