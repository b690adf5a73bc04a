import { demoSecret } from '@workation/api/demo/secret';
import type { Area } from '@workation/api/platform/area';
import { createClock } from '@workation/api/platform/clock';
import { createDb } from '@workation/api/platform/database';
import { createEvents } from '@workation/api/platform/events';
import { startJobs } from '@workation/api/platform/jobs';
import { deriveKeys } from '@workation/api/platform/keys';
import { createLog } from '@workation/api/platform/log';
import { migrate } from '@workation/api/platform/migrate';
import type { Services } from '@workation/api/platform/services';
import type { Settings } from '@workation/api/settings/settings';
import type pg from 'pg';
import { siteAreas } from './areas';
import { openDatabase } from './database';
import { openFileStore } from './file-store';
import { openMailer } from './mailer';

export interface OpenServices {
  services: Services;
  pool: pg.Pool;
  close(): Promise<void>;
}

/** Wires the database, file store, mailer and clock together, on a migrated database. */
export async function openServices(settings: Settings, page?: Area): Promise<OpenServices> {
  const log = createLog(
    settings.LOG_LEVEL ?? (settings.WORKATION_MODE === 'demo' ? 'warn' : 'info'),
  );
  const clock = createClock();
  const areas = siteAreas(clock, page);
  const files = await openFileStore(settings);
  const database = await openDatabase(settings, log);
  const { pool } = database;
  const db = createDb(pool);
  const applied = await migrate(db, areas);
  if (applied.length > 0) log.info({ applied }, 'database migrated');

  const jobs = await startJobs(pool, log);
  const mailer = await openMailer(settings, db, clock);
  const keyFor = deriveKeys(settings.WORKATION_SECRET ?? (await demoSecret(db)));
  const events = createEvents();
  return {
    services: { db, clock, files, jobs, mailer, events, settings, log, areas, keyFor },
    pool,
    async close() {
      await jobs.stop();
      mailer.close();
      await database.close();
    },
  };
}
