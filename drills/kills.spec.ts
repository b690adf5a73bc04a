import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { createTestClient } from '../api/src/testing/test-client';
import { PASSWORD } from '../e2e/support/site';
import { newFolder } from './support/daemon.js';
import { CRASH, SHUT_DOWN, query } from './support/postgres.js';
import { OPERATOR, clientFor, startTopology } from './support/topology';
import { createTrader, expectExactly, openShop } from './support/trade';
import { createServer } from './support/workation.js';

const KILLS = 20;
const GUESTS = 4;
const DAYS_OF_STOCK = 300;

/** Uneven, so that kills land in different steps of a trade. */
const pauseBefore = (kill) => sleep(300 + ((kill * 373) % 700));

/** Each member trades without pause while `disturb` runs, and must end with exactly their trades. */
async function tradeThrough(members, { trade, tally }, disturb) {
  let isOver = false;
  const streams = members.map(async (member) => {
    const trades = [];
    for (let count = 0; !isOver; count++) {
      const daysAhead = 2 + (count % DAYS_OF_STOCK);
      trades.push(await trade(member, { daysAhead, byCard: count % 2 === 1 }));
    }
    return trades;
  });
  const disturbance = disturb().finally(() => (isOver = true));
  const [, ...tradesByMember] = await Promise.all([disturbance, ...streams]);
  for (const [index, member] of members.entries())
    await expectExactly(member, tradesByMember[index]);

  const total = tradesByMember.flat().length;
  console.log(`${total} paid bookings and uploads, ${tally.retries} calls repeated`);
  // Otherwise the kills met no traffic, and proved nothing.
  expect(total).toBeGreaterThan(KILLS);
  expect(tally.retries).toBeGreaterThan(KILLS / 2);
  return total;
}

test('production loses and doubles nothing through 20 kills and two database restarts', async () => {
  const toss = await createServer({ DATA_DIR: newFolder('toss') }, ['--no-bundled']);
  await toss.start();
  const site = await startTopology({
    RATE_LIMIT: 'off',
    TOSS_CLIENT_KEY: 'test_ck_demo',
    TOSS_SECRET_KEY: 'test_sk_demo',
    TOSS_API_URL: `${toss.url}/demo/toss`,
  });
  try {
    const { operator, servers, postgres } = site;
    const cardWindowUrl = `${toss.url}/demo/toss/window`;
    const trader = createTrader({ operator, shop: await openShop(operator), cardWindowUrl });
    const members = [];
    while (members.length < GUESTS)
      members.push(await site.newMember(`guest${members.length}@example.com`));

    const total = await tradeThrough(members, trader, async () => {
      for (let kill = 0; kill < KILLS; kill++) {
        await pauseBefore(kill);
        await servers[kill % 2].stop('SIGKILL');
        await servers[kill % 2].start();
      }
      for (const signal of [SHUT_DOWN, CRASH]) {
        await pauseBefore(0);
        await postgres.stop(signal);
        await postgres.start();
      }
    });

    expect(servers.map((server) => server.isRunning())).toEqual([true, true]);
    const held = await query(site.settings.DATABASE_URL, 'select sum(held)::int from room_nights');
    expect(held).toEqual([{ sum: total * 2 }]);
  } finally {
    await Promise.all([site.stop(), toss.stop()]);
  }
});

/** A trader must start with no bookings, and only one of the demo's members has none. */
async function signUpOnDemo(url, userId) {
  const anonymous = createTestClient(url);
  await anonymous.ok('POST /api/auth/join', { body: { userId, userPwd: PASSWORD, name: '회원' } });
  const inbox = async () => (await fetch(`${url}/demo/mail.json?to=${userId}`)).json();
  await expect.poll(inbox).toHaveLength(1);
  const [, token] = (await inbox())[0].text.match(/\/verify\?token=(\S+)/);
  await anonymous.ok('GET /api/auth/verify', { query: { token } });
  return clientFor(url, userId);
}

test('the embedded database loses and doubles nothing through 20 kills', async () => {
  const server = await createServer({ DATA_DIR: newFolder('data'), RATE_LIMIT: 'off' });
  await server.start();
  try {
    const { url } = server;
    const operator = await clientFor(url, OPERATOR);
    const cardWindowUrl = `${url}/demo/toss/window`;
    const trader = createTrader({ operator, shop: await openShop(operator), cardWindowUrl });
    const members = [
      await signUpOnDemo(url, 'guest@example.com'),
      await clientFor(url, 'member2@example.com'),
    ];

    await tradeThrough(members, trader, async () => {
      for (let kill = 0; kill < KILLS; kill++) {
        await pauseBefore(kill);
        await pauseBefore(kill + 1);
        await server.stop('SIGKILL');
        await server.start();
      }
    });
  } finally {
    await server.stop();
  }
});
