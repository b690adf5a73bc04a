/** The fixtures' promise that what one test's clock made expire is not left for the next test. */
import { expect, inDays, test } from '../support/fixtures';

test.describe.configure({ mode: 'serial' });

async function statusesInScenario(site) {
  const { email } = await site.scenario('mf-account', 'every-status');
  const bookings = await (await site.as(email)).ok('GET /api/booking');
  return bookings.map(({ status }) => status);
}

test('a moved clock expires the unpaid booking of a scenario', async ({ site }) => {
  expect(await statusesInScenario(site)).toContain('결제대기');
  await site.moveClock(`${inDays(10)}T10:00:00+09:00`);
  expect(await statusesInScenario(site)).not.toContain('결제대기');
});

test('the next test finds that booking unpaid again', async ({ site }) => {
  expect(await statusesInScenario(site)).toContain('결제대기');
});
