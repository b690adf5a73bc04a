import type pg from 'pg';
import type { Db } from '../platform/database';
import { inOneTransaction } from '../platform/one-transaction';
import type { Services } from '../platform/services';

/**
 * Seeds an empty database, whole or not at all. A second process waits on the marker's row and
 * then finds nothing to do. A database that already has members is never seeded.
 */
export function seedDemoOnce(services: Services, pool: pg.Pool): Promise<void> {
  return inOneTransaction(pool, async (db) => {
    if (await db.selectFrom('members').select('id').limit(1).executeTakeFirst()) return;
    const isFirst = await db
      .insertInto('demoState')
      .values({ name: 'seeded', value: services.clock.now().toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('name')
      .executeTakeFirst();
    if (!isFirst) return;
    for (const area of services.areas) await area.demo?.seed?.({ ...services, db });
  });
}

export async function hasDemoData(db: Db): Promise<boolean> {
  const marker = db.selectFrom('demoState').select('name').where('name', '=', 'seeded');
  return (await marker.executeTakeFirst()) !== undefined;
}
