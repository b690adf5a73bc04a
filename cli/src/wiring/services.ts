import {
  type Services,
  type Settings,
  createClock,
  createDb,
  createEvents,
  createLog,
  createSmtpMailer,
  deriveKeys,
  migrate,
  startJobs,
} from '@workation/api/platform';
import type { Bench } from '@workation/gateway/bench';
import { siteAreas } from './areas';
import { type Database, openDatabase } from './database';
import { loadDemo } from './demo';
import { openFileStore } from './file-store';

export interface OpenServices extends Omit<Database, 'db'> {
  services: Services;
}

/** Wires the database, file store, mailer and clock together, on a migrated database. */
export async function openServices(settings: Settings, bench?: Bench): Promise<OpenServices> {
  const log = createLog(
    settings.LOG_LEVEL ?? (settings.WORKATION_MODE === 'demo' ? 'warn' : 'info'),
  );
  const clock = createClock();
  const demo = await loadDemo(settings);
  const demoAreas = demo && bench ? demo.demoAreas(clock, bench.findScript) : [];
  const areas = [...siteAreas(bench?.area), ...demoAreas];
  const files = await openFileStore(settings);
  const database = await openDatabase(settings, log);
  const { db, pool, patientPool } = database;
  const applied = await migrate(createDb(patientPool), areas, log);
  if (applied.length > 0) log.info({ applied }, 'database migrated');

  const jobs = await startJobs(pool, log);
  const from = settings.MAIL_FROM ?? `워케이션 <${settings.OPERATOR_EMAIL}>`;
  // Only in demo mode may the settings lack a mail server or a secret.
  const mailer = settings.SMTP_URL
    ? createSmtpMailer(settings.SMTP_URL, from)
    : await demo!.openMailbox(db, clock, from);
  const keyFor = deriveKeys(settings.WORKATION_SECRET ?? (await demo!.demoSecret(db)));
  const events = createEvents();
  const services = { db, clock, files, jobs, mailer, events, settings, log, areas, keyFor };
  return {
    services: demo?.stageable(services) ?? services,
    pool,
    patientPool,
    async close() {
      await jobs.stop();
      mailer.close();
      await database.close();
    },
  };
}
