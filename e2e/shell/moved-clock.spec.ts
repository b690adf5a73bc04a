/** The fixtures' promise that what one test's clock made expire is not left for the next test. */
import { dayInSeoul } from '../../shared/src/rules/dates';
import { expect, inDays, test } from '../support/fixtures';

test.describe.configure({ mode: 'serial' });

const stage = (site) => site.scenario('mf-account', 'every-status');

async function statusesOf(site, { email }) {
  const bookings = await (await site.as(email)).ok('GET /api/booking');
  return bookings.map(({ status }) => status);
}

test('a moved clock expires the unpaid booking of a scenario', async ({ site }) => {
  const scenario = await stage(site);
  expect(await statusesOf(site, scenario)).toContain('결제대기');
  await site.moveClock(`${inDays(10)}T10:00:00+09:00`);
  expect(await statusesOf(site, scenario)).not.toContain('결제대기');
});

test('the next test has today again, and that booking unpaid', async ({ site }) => {
  expect(dayInSeoul(new Date((await site.anonymous.ok('GET /demo/clock')).now))).toBe(inDays(0));
  expect(await statusesOf(site, await stage(site))).toContain('결제대기');
});
