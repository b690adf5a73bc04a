import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startSmtpSink } from '@workation/demo/mailbox';
import { standInsArea } from '@workation/demo/stand-ins';
import type { Role } from '@workation/shared/rules/roles';
import type { FastifyInstance } from 'fastify';
import type pg from 'pg';
import { type Logger, pino } from 'pino';
import { buildApp } from '../app';
import { apiAreas } from '../areas';
import { startSession } from '../auth';
import {
  type Area,
  type Db,
  type Mail,
  type MovableClock,
  type Services,
  MAIL_QUEUE,
  createClock,
  createDb,
  createDiskFileStore,
  createEvents,
  createServingDb,
  createSmtpMailer,
  deriveKeys,
  migrate,
  readSettings,
  runSweeps,
  startJobs,
  unfinishedJobs,
} from '../platform';
import { freePort } from './free-port';
import { type TestClient, createTestClient } from './test-client';
import { createTestDatabase } from './test-database';

/** A Monday morning in Seoul, off-peak. Every test server's clock starts here. */
export const TEST_NOW = '2027-03-08T10:00:00+09:00';
const MAIL_WAIT_MS = 30_000;

export interface TestMember extends TestClient {
  id: number;
  email: string;
}

export interface TestServer {
  url: string;
  app: FastifyInstance;
  services: Services & { clock: MovableClock };
  pool: pg.Pool;
  anonymous: TestClient;
  /** A new, verified and logged-in member, whose login survives moves of the clock. */
  member(role?: Role, name?: string): Promise<TestMember>;
  /** The same, for a member who is stored already. */
  logIn(id: number): Promise<TestClient>;
  /** Moves the clock and runs what fell due. */
  travelTo(instant: string | Date): Promise<void>;
  /** Waits until no mail is queued, since a batch arrives in any order, and gives all to `to`. */
  allMailTo(to: string): Promise<Mail[]>;
  /** Waits for the newest mail to `to` whose subject matches. */
  mailTo(to: string, subject?: RegExp): Promise<Mail>;
  stop(): Promise<void>;
}

interface TestServerOptions {
  env?: Record<string, string>;
  extraAreas?: Area[];
  log?: Logger;
  clock?: MovableClock;
  /** Fills the database before its migrations, as an earlier version would have. */
  store?(db: Db, areas: readonly Area[]): Promise<void>;
}

/** The real server on loopback, with an empty database, a disk store and an SMTP server. */
export async function startTestServer({
  env,
  extraAreas = [],
  log = pino({ level: process.env.TEST_LOG ?? 'error' }),
  clock = createClock(),
  store,
}: TestServerOptions = {}): Promise<TestServer> {
  const folder = await mkdtemp(path.join(tmpdir(), 'workation-test-'));
  const database = await createTestDatabase();
  const mails: Mail[] = [];
  const smtp = await startSmtpSink((mail) => mails.push(mail));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = readSettings({
    PORT: String(port),
    DATA_DIR: folder,
    RATE_LIMIT: 'off',
    ...env,
  });
  clock.moveTo(new Date(TEST_NOW));

  const services: TestServer['services'] = {
    db: (process.env.TEST_DATABASE_URL ? createServingDb : createDb)(database.pool),
    clock,
    files: createDiskFileStore(folder),
    jobs: await startJobs(database.pool, log),
    mailer: createSmtpMailer(smtp.url, 'workation@example.com'),
    events: createEvents(),
    settings,
    log,
    areas: [
      ...apiAreas,
      ...(settings.WORKATION_MODE === 'demo' ? [standInsArea] : []),
      ...extraAreas,
    ],
    keyFor: deriveKeys(randomUUID()),
  };
  const { db } = services;
  await store?.(db, services.areas);
  await migrate(db, services.areas);
  const app = await buildApp(services);
  await app.listen({ port, host: '127.0.0.1' });

  async function member(role: Role = 'MEMBER', name = '시험 회원'): Promise<TestMember> {
    const email = `${randomUUID()}@example.com`;
    const { id } = await db
      .insertInto('members')
      .values({ email, name, role, verifiedAt: clock.now(), createdAt: clock.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    return { id, email, ...(await logIn(id)) };
  }

  async function logIn(id: number): Promise<TestClient> {
    const start = async (): Promise<{ client: TestClient; at: number }> => ({
      client: createTestClient(url, (await startSession(services, db, id, 'test')).accessToken),
      at: clock.now().getTime(),
    });
    let login = await start();
    const current = async (): Promise<TestClient> => {
      if (clock.now().getTime() - login.at > 10 * 60_000) login = await start();
      return login.client;
    };
    return {
      call: async (...args) => (await current()).call(...args),
      ok: async (...args) => (await current()).ok(...args),
    };
  }

  async function allMailTo(to: string): Promise<Mail[]> {
    const deadline = Date.now() + MAIL_WAIT_MS;
    while ((await unfinishedJobs(db)).some(({ queue }) => queue === MAIL_QUEUE)) {
      if (Date.now() > deadline) throw new Error('The mail queue did not empty');
      await services.jobs.hurry(MAIL_QUEUE);
      await sleep(20);
    }
    return mails.filter((mail) => mail.to === to);
  }

  return {
    url,
    app,
    services,
    pool: database.pool,
    anonymous: createTestClient(url),
    member,
    logIn,
    allMailTo,
    async travelTo(instant) {
      clock.moveTo(new Date(instant));
      await runSweeps(services);
    },
    async mailTo(to, subject = /./) {
      for (const deadline = Date.now() + MAIL_WAIT_MS; Date.now() < deadline; await sleep(50)) {
        const found = (await allMailTo(to)).findLast((mail) => subject.test(mail.subject));
        if (found) return found;
      }
      throw new Error(`No mail to ${to} matched ${subject}`);
    },
    async stop() {
      await app.close();
      await services.jobs.stop();
      services.mailer.close();
      await smtp.close();
      await database.drop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
