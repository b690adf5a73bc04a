/** What moves when extensions come late, and how long a tap takes to show, on the phone's CPU. */
import { findPackage } from '../../e2e/browse/booking-steps';
import { inDays, logIn, open, test, untilLive } from '../../e2e/support/fixtures';
import { manifestOf } from '../../e2e/support/screen-rows';
import { remotes } from '../../scripts/workspace.js';
import { median, newPhone } from './phone';

const LATE_MS = 1500;
/** Longer than a tap excuses a shift for. */
const SETTLE_MS = 700;
const RUNS = 5;
const JEJU = { destination: '제주', subsidised: true };
const STAY = { guests: 2, checkIn: inDays(40), checkOut: inDays(44) };

const extending = remotes.filter((name) => manifestOf(name).extensions?.length > 0);

/** Each page with a slot: its owner, its address, who opens it, and what is in view beside the slot. */
async function pagesWithSlots(site) {
  const { content } = await site.anonymous.ok('GET /api/package', { query: { ...JEJU, ...STAY } });
  const { id, stay } = content.find((item) => item.stay.subsidy > 0);
  const options = stay.options.map((line) => `${line.id}x${line.quantity}`).join('_');
  const query = new URLSearchParams({ ...STAY, options });
  const detail = `/packages/${id}?${query}`;
  const confirm = `/packages/confirm?${query}&package=${id}&total=${stay.total}`;
  const bookings = await (await site.as('member')).ok('GET /api/booking');
  const booking = (wanted) =>
    `/mypage/booking/${bookings.find(({ status }) => status === wanted).id}`;
  return {
    home: ['mf-packages', '/'],
    'home, at the subsidies': ['mf-packages', '/', '지원금 패키지 보기'],
    package: ['mf-packages', detail],
    'package, at the panel': ['mf-packages', detail, '총 금액'],
    'package, at the host': ['mf-packages', detail, '호스트 정보'],
    confirmation: ['mf-packages', confirm],
    'confirmation, at the total': ['mf-packages', confirm, '총 금액'],
    'a paid booking': ['mf-account', booking('결제완료')],
    'a finished booking': ['mf-account', booking('이용완료')],
    'my reviews, in the frame': ['mf-reviews', '/mypage/reviews'],
  };
}

async function shiftOf(browser, site, [owner, address, beside], others) {
  const page = await newPhone(browser, { network: null });
  await logIn(page, 'member', site.url);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  for (const name of extending.filter((name) => name !== owner)) {
    await page.route(`**/remotes/${name}/**`, (route) =>
      others === 'late' ? released.then(() => route.continue()) : route.abort(),
    );
  }
  await page.goto(site.url + address, { waitUntil: 'commit' });
  await untilLive(page);
  const landmark = beside && page.getByText(beside, { exact: true }).first();
  await landmark?.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await page.waitForTimeout(LATE_MS);
  release();
  await page.waitForTimeout(2 * LATE_MS);
  const { cls } = await page.evaluate(() => window.vitals);
  await page.close();
  return cls.toFixed(3);
}

test('CLS with every extension late, beside the page with none', async ({
  browser,
  page,
  site,
}) => {
  // The first request starts the renderer.
  await open(page, '/');
  await page.close();
  const table = {};
  for (const [name, place] of Object.entries(await pagesWithSlots(site))) {
    table[name] = {
      'late (target 0.02)': await shiftOf(browser, site, place, 'late'),
      'refused at once': await shiftOf(browser, site, place, 'refused'),
    };
  }
  console.table(table);
});

/** The browser reports no interaction that took less than 16 ms. */
function watchTaps() {
  window.slowest = 0;
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) {
      if (interactionId) window.slowest = Math.max(window.slowest, duration);
    }
  }).observe({ type: 'event', durationThreshold: 16 });
}

const button = (name) => (page) => page.getByRole('button', { name }).first();
const field = (name) => (page) => page.getByLabel(name, { exact: true }).last();
const freeDay = (page) =>
  page.getByRole('dialog').locator('td').getByRole('button', { disabled: false }).nth(9);
const heading = (page) => page.getByRole('heading', { level: 2 }).first();

async function tapsByGroup(site) {
  const { id } = await findPackage(site, JEJU);
  const search = `/search?${new URLSearchParams({ destination: '전국', ...STAY })}`;
  const calendar = [field('체크인'), button(/^다음 달/), freeDay, field('체크아웃'), freeDay];
  return {
    search: [
      search,
      ...['모니터', '더보기', '주차', /^가격/, /전국/, '날짜 미정', /여행지/].map(button),
    ],
    calendar: [`/packages/${id}`, ...calendar],
    options: [
      `/packages/${id}?${new URLSearchParams(STAY)}`,
      ...[/담기/, /수량 늘리기/, '인원 늘리기'].map(button),
      (page) => page.getByRole('tab').nth(1),
      button(/^사진 \d+장/),
    ],
    'baseline: a tap on text': [search, heading, heading],
  };
}

async function timeTaps(browser, site, [address, ...targets]) {
  const page = await newPhone(browser, { network: null });
  await page.addInitScript(watchTaps);
  await open(page, site.url + address);
  const times = [];
  for (const target of targets) {
    await target(page).scrollIntoViewIfNeeded();
    await page.waitForTimeout(SETTLE_MS);
    await page.evaluate(() => (window.slowest = 0));
    await target(page).tap();
    await page.waitForTimeout(SETTLE_MS);
    times.push(await page.evaluate(() => window.slowest));
  }
  await page.close();
  return times;
}

test('the slowest tap, from the touch to the next frame', async ({ browser, site }) => {
  const table = {};
  for (const [group, taps] of Object.entries(await tapsByGroup(site))) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await timeTaps(browser, site, taps));
    const each = runs[0].map((_, tap) => median(runs.map((times) => times[tap])));
    table[group] = { 'slowest, ms (target 200)': Math.max(...each), 'each tap': each.join(' ') };
  }
  console.table(table);
});
