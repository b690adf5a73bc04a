/** What the released commit stored and built, under today's code. */
import { cpSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { runRelease } from '../e2e/composition/releases';
import { bookAWorkation } from '../e2e/member-journey';
import { logIn, open } from '../e2e/support/fixtures';
import { startSite } from '../e2e/support/site';
import { copyCheckout } from './release/checkout.js';
import { buildReleased, testUnderToday } from './released/checkout.js';
import { changeStoredBooking, readRecords, requestRoom, storeRecords } from './released/records';
import { newFolder } from './support/daemon.js';
import { SHUT_DOWN, startPostgres } from './support/postgres.js';
import { clientFor, startMailServer } from './support/topology';
import { createServer, productionSettings, workation } from './support/workation.js';

let released, remotes;
const running = [];

test.beforeAll(async () => {
  test.setTimeout(20 * 60_000);
  released = await buildReleased();
  remotes = readdirSync(released).filter((name) => name.startsWith('mf-'));
});

test.afterEach(async () => {
  for (const stop of running.splice(0).reverse()) await stop();
});

async function serve(settings, copy) {
  const server = await createServer({ RATE_LIMIT: 'off', ...settings }, [], copy);
  running.push(() => server.stop());
  await server.start();
  return server;
}

async function succeed(args, settings, copy) {
  expect(await workation(args, settings, '', copy)).toMatchObject({ code: 0, stderr: '' });
}

/** Runs the released demo on these settings, and gives what it stored there and its backup. */
async function storeWithReleased(settings) {
  const server = await serve(settings, released);
  const shop = await storeRecords(server);
  const records = await readRecords(server, shop);
  await server.stop();
  const backup = path.join(newFolder('backup'), 'site.tar.gz');
  await succeed(['backup', backup], settings, released);
  // Today's replies may have more fields, but none less and none changed.
  const expectWhole = async (today) =>
    expect(await readRecords(today, shop)).toMatchObject(records);
  return { shop, backup, expectWhole };
}

test('its data folder and its backup open whole, and a new member books there', async ({
  browser,
}) => {
  const [folder, restored] = [{ DATA_DIR: newFolder('data') }, { DATA_DIR: newFolder('data') }];
  const { backup, expectWhole } = await storeWithReleased(folder);

  await succeed(['restore', backup], restored);
  const fromBackup = await serve(restored);
  await expectWhole(fromBackup);
  await changeStoredBooking(fromBackup);
  await fromBackup.stop();

  const site = await startSite({ env: folder });
  running.push(site.stop);
  await expectWhole(site);
  const newPage = () => browser.newPage({ baseURL: site.url });
  const [visitor, operator] = [await newPage(), await newPage()];
  running.push(
    () => visitor.close(),
    () => operator.close(),
  );
  await logIn(operator, 'operator');
  await bookAWorkation({ visitor, host: operator, operator, mailTo: site.mailTo });
});

test('its PostgreSQL opens whole in production, where both versions serve together', async () => {
  const [postgres, smtp] = [await startPostgres(), await startMailServer()];
  running.push(() => postgres.stop(SHUT_DOWN), smtp.stop);
  const stored = productionSettings({ DATABASE_URL: await postgres.createDatabase('released') });
  // Only demo mode can take a card payment, so that is where the records are made.
  const demo = { ...stored, WORKATION_MODE: 'demo' };
  const { shop, backup, expectWhole } = await storeWithReleased(demo);

  const production = { ...stored, SMTP_URL: smtp.url };
  const older = await serve(production, released);
  const today = await serve(production);
  await expectWhole(today);

  // A rolling restart: the older process takes a request, and ends before it has told anyone.
  const guest = await clientFor(older.url, 'member2@example.com');
  const booking = await requestRoom(guest, shop);
  await older.stop('SIGKILL');
  const isItsMail = ({ to, text }) =>
    to === 'member2@example.com' && text.includes(`/${booking.id}`);
  await expect.poll(() => smtp.mails.some(isItsMail), { timeout: 120_000 }).toBe(true);
  await today.stop();

  const elsewhere = {
    ...production,
    PUBLIC_URL: today.url,
    DATABASE_URL: await postgres.createDatabase('restored'),
    DATA_DIR: newFolder('data'),
  };
  await succeed(['restore', backup], elsewhere);
  await expectWhole(await serve(elsewhere));
});

test("today's gate accepts its remotes, and the bench runs them", async ({ page }) => {
  const site = await startSite();
  running.push(site.stop);
  for (const name of remotes) {
    await runRelease(site, 'publish', path.join(released, name, 'dist'), '--version', 'released');
    await runRelease(site, 'promote', name, 'released');
  }
  const live = await site.anonymous.ok('GET /releases.json');
  expect(remotes.map((name) => live[name].version)).toEqual(remotes.map(() => 'released'));

  await open(page, `${site.url}/?bench=mf-qna@released&scenario=answered&start`);
  await expect(page.getByText('호스트에게 확인해 보니')).toBeVisible();
});

test("the source of one of its remotes, with its remote.json, builds on today's recipe", async ({
  page,
}) => {
  const checkout = await copyCheckout();
  const folder = path.join(checkout.folder, 'mf-qna');
  rmSync(folder, { recursive: true });
  cpSync(path.join(released, 'mf-qna'), folder, { recursive: true });
  const site = await startSite();
  running.push(site.stop);
  await site.release('mf-qna', await checkout.build('mf-qna'), 'rebuilt');
  for (const query of ['', '?bench=mf-qna']) {
    await open(page, `${site.url}/notice${query}`);
    await expect(page.getByRole('heading', { name: '공지사항' })).toBeVisible();
  }
});

test("its remotes pass its own journeys under today's shell and API", async () => {
  const specs = ['journey.spec', 'e2e/(account|bookings|catalogue|qna|qrcode|subsidy)/'];
  const report = await testUnderToday(released, remotes, specs);
  expect(report).toMatch(/^ +\d+ passed/m);
  expect(report).not.toMatch(/^ +\d+ (failed|did not run)/m);
});
