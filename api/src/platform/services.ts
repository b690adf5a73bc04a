import type { Logger } from 'pino';
import type { Area } from './area-type';
import type { Clock } from './clock';
import type { Db } from './database';
import type { Events } from './events';
import type { FileStore } from './file-store';
import type { Jobs } from './jobs';
import type { Mailer } from './mail';
import type { Settings } from './settings/settings';

/** Everything an area may use. Only the CLI and the test harness put one together. */
export interface Services {
  db: Db;
  clock: Clock;
  files: FileStore;
  jobs: Jobs;
  /** For the mail job alone; areas call `queueMail`. */
  mailer: Mailer;
  events: Events;
  settings: Settings;
  log: Logger;
  areas: readonly Area[];
  /** A 32-byte key for one purpose, derived from the site's secret. */
  keyFor(purpose: string): Buffer;
}
