import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import pg from 'pg';
import { createDb } from '../api/src/platform/database';
import { migrate } from '../api/src/platform/migrate';
import { createTestClient } from '../api/src/testing/test-client';
import { PASSWORD } from '../e2e/support/site';
import { newFolder } from './support/daemon.js';
import { startPgBouncer } from './support/pgbouncer.js';
import { query } from './support/postgres.js';
import { startTopology } from './support/topology';
import { createTrader, expectExactly, openShop } from './support/trade';
import { createServer, workation } from './support/workation.js';

const METRICS_TOKEN = 'drill-metrics-token';
const WITHIN_30_S = { timeout: 30_000, intervals: [250] };

let site, toss, trader;
test.beforeAll(async () => {
  toss = await createServer({ DATA_DIR: newFolder('toss') }, ['--no-bundled']);
  await toss.start();
  const settings = {
    METRICS_TOKEN,
    RATE_LIMIT: 'off',
    TOSS_CLIENT_KEY: 'test_ck_demo',
    TOSS_SECRET_KEY: 'test_sk_demo',
    TOSS_API_URL: `${toss.url}/demo/toss`,
  };
  site = await startTopology(settings, { throughLinks: true });
  const { operator } = site;
  const cardWindowUrl = `${toss.url}/demo/toss/window`;
  trader = createTrader({ operator, shop: await openShop(operator), cardWindowUrl });
});
test.afterAll(() => Promise.all([site.stop(), toss.stop()]));

const search = (url) => createTestClient(url).call('GET /api/package');
const statusOf = async (url) => (await fetch(url)).status;

/** Another program's session, which keeps `table` locked until the result is called. */
async function lockTable(table, mode = 'access exclusive') {
  const client = new pg.Client(site.settings.DATABASE_URL);
  await client.connect();
  await client.query(`begin; lock table ${table} in ${mode} mode`);
  return () => client.end();
}

test('connections that go silent are dropped within 30 s, and mail goes on', async () => {
  const fillPools = () =>
    Promise.all(site.servers.flatMap(({ url }) => Array.from({ length: 30 }, () => search(url))));
  await fillPools();
  for (const link of site.links) link.silenceOpen();
  const began = Date.now();

  const caught = await fillPools();
  expect([...new Set(caught.map(({ status }) => status))].filter((one) => one !== 200)).toEqual([
    503,
  ]);
  await expect
    .poll(async () => (await fillPools()).every(({ status }) => status === 200), WITHIN_30_S)
    .toBe(true);
  const seconds = (Date.now() - began) / 1000;
  console.log(`Both pools were whole again after ${seconds.toFixed(1)} s`);
  expect(seconds).toBeLessThan(30);

  await site.newMember('after-silence@example.com');
  for (const server of site.servers) expect(server.output()).toContain('connection went silent');
});

test('a stalled queue shows in the log, the metrics and /healthz, until it moves again', async () => {
  const [{ url, output }] = site.servers;
  const unlock = await lockTable('pgboss.job');
  await expect.poll(() => statusOf(`${url}/healthz`)).toBe(503);
  expect((await (await fetch(`${url}/healthz`)).json()).details.stalled).toContain('queue polling');
  const headers = { Authorization: `Bearer ${METRICS_TOKEN}` };
  expect(await (await fetch(`${url}/metrics`, { headers })).text()).toContain(
    'workation_loop_stalled{loop="queue polling"} 1',
  );
  await expect.poll(output).toContain('background work has stalled');
  expect([await statusOf(`${url}/livez`), (await search(url)).status]).toEqual([200, 200]);

  await unlock();
  await expect.poll(() => statusOf(`${url}/healthz`)).toBe(200);
});

test('several tables are altered under traffic, and no call fails', async () => {
  const { DATABASE_URL } = site.settings;
  const applied = await query(DATABASE_URL, 'select name from kysely_migration');
  const migrations = Object.fromEntries(applied.map(({ name }) => [name, '']));
  const db = createDb(new pg.Pool({ connectionString: DATABASE_URL }));
  const members = [];
  while (members.length < 6)
    members.push(await site.newMember(`busy${members.length}@example.com`));

  let isOver = false;
  const retriesBefore = trader.tally.retries;
  const streams = members.map(async (member) => {
    const trades = [];
    while (!isOver) {
      const { length } = trades;
      trades.push(
        await trader.trade(member, { daysAhead: 2 + (length % 300), byCard: length % 2 === 0 }),
      );
    }
    return trades;
  });
  // Against the order in which requests lock them, and once behind a reader such as a backup.
  const tables = ['payments', 'notifications', 'room_nights', 'bookings', 'members'];
  const attempts = [];
  const log = { warn: ({ attempt }) => attempts.push(attempt) };
  try {
    for (const round of [1, 2, 3, 4]) {
      await sleep(2000);
      if (round === 1)
        void lockTable('bookings', 'access share').then((unlock) => sleep(3000).then(unlock));
      await sleep(200);
      const name = `9999-drill-${round}`;
      migrations[name] = tables
        .map((table) => `alter table ${table} add drill_${round} text;`)
        .join('');
      expect(await migrate(db, [{ name: 'drill', migrations }], log)).toEqual([name]);
    }
    await sleep(2000);
  } finally {
    isOver = true;
    await db.destroy();
    await query(DATABASE_URL, `delete from kysely_migration where name like '9999-%'`);
  }

  const trades = await Promise.all(streams);
  console.log(
    `${trades.flat().length} paid bookings; the migrations gave way ${attempts.length} times`,
  );
  for (const [index, member] of members.entries()) await expectExactly(member, trades[index]);
  expect(attempts.length).toBeGreaterThan(0);
  expect(trader.tally.retries).toBe(retriesBefore);
});

test('a backup outwaits a lock that a request gives up on', async () => {
  const member = await site.newMember('waiting@example.com');
  const unlock = await lockTable('wishes');
  const backup = workation(['backup', `${newFolder('backup')}/site.tar.gz`], site.settings);
  expect((await member.call('GET /api/wishlist')).status).toBe(503);
  await sleep(15_000);
  await unlock();
  expect(await backup).toMatchObject({ code: 0, stderr: '' });
});

test('behind PgBouncer in session mode, a new site migrates, serves and keeps its time-outs', async () => {
  const direct = await site.postgres.createDatabase('bounced');
  const bouncer = await startPgBouncer(direct);
  const server = await createServer({ ...site.settings, DATABASE_URL: bouncer.url }, [
    '--no-bundled',
  ]);
  const blocker = new pg.Client(direct);
  try {
    await server.start();
    const body = { userId: 'bounced@example.com', userPwd: PASSWORD, name: '회원' };
    await createTestClient(server.url).ok('POST /api/auth/join', { body });
    await site.mailTo(body.userId);

    await blocker.connect();
    await blocker.query('begin; lock table packages');
    expect((await search(server.url)).status).toBe(503);
    await expect.poll(server.output).toContain('lock timeout');
    await blocker.query('rollback');
    expect((await search(server.url)).status).toBe(200);
  } finally {
    await blocker.end();
    await server.stop();
    await bouncer.stop('SIGKILL');
  }
});

test('a mail server that is slow to accept gets the mail once', async () => {
  const to = 'slow@example.com';
  site.smtp.acceptAfterMs = 20_000;
  await site.anonymous.ok('POST /api/auth/join', {
    body: { userId: to, userPwd: PASSWORD, name: '회원' },
  });
  const unsent = `select from pgboss.job where data ->> 'to' = $1 and state <> 'completed'`;
  await expect.poll(() => query(site.settings.DATABASE_URL, unsent, [to])).toEqual([]);
  site.smtp.acceptAfterMs = 0;
  expect(site.smtp.mails.filter((mail) => mail.to === to)).toHaveLength(1);
});
