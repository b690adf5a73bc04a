import { expect, logIn, open, untilLive } from '../support/fixtures';
import { remoteError, remoteOf, chooseFromAccountMenu, follow, test } from './releases';

const QNA_FILES = '**/remotes/mf-qna/**';
const PATIENCE_MS = 10_000;

const FAULTS = {
  'are refused': (route) => route.abort('connectionrefused'),
  hang: () => undefined,
  'answer with HTML': (route) =>
    route.fulfill({ contentType: 'text/html', body: '<!doctype html><p>점검 중' }),
};

const heading = (page, name) => page.getByRole('heading', { level: 1, name });
const retry = (page) => page.getByRole('button', { name: '다시 시도' }).click();

/** The page's own clock, so that "within 10 s" does not depend on how busy this machine is. */
async function holdClock(page) {
  await page.clock.install();
  return async (action) => {
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    await action();
    await page.clock.runFor(PATIENCE_MS);
  };
}

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`when a remote's files ${name}, only its own pages fail, and a retry recovers`, async ({
    page,
  }) => {
    let isDown = true;
    await page.route(QNA_FILES, (route) => (isDown ? fault(route) : route.continue()));
    const withinPatience = await holdClock(page);
    await open(page, '/');
    await expect(remoteOf(page, 'mf-packages')).toBeVisible();

    await withinPatience(async () => {
      await follow(page, '공지사항');
      await expect(remoteOf(page, 'mf-packages')).toHaveCount(0);
    });
    await expect(remoteError(page)).toBeVisible();
    await page.clock.resume();
    await follow(page, '로그인');
    await expect(heading(page, '로그인')).toBeVisible();

    await withinPatience(async () => {
      await follow(page, '공지사항');
      await expect(remoteOf(page, 'mf-account')).toHaveCount(0);
    });
    await page.clock.resume();
    isDown = false;
    await retry(page);
    await expect(heading(page, '공지사항')).toBeVisible();
  });
}

test('the header goes live on a direct visit to a remote that hangs', async ({ page }) => {
  await page.route('**/remotes/mf-packages/**', FAULTS.hang);
  await page.goto('/', { waitUntil: 'commit' });
  await untilLive(page);
  await follow(page, '공지사항');
  await expect(heading(page, '공지사항')).toBeVisible();
});

test("a page's chunk that fails once is fetched again, and its error stays on that page", async ({
  page,
}) => {
  const refused = new Set();
  let isDown = false;
  await page.route(QNA_FILES, (route) => {
    if (!isDown) return route.continue();
    if (route.request().resourceType() === 'script') refused.add(route.request().url());
    return route.abort();
  });
  await open(page, '/notice');
  isDown = true;
  await follow(page, '이용약관');
  await expect(remoteError(page)).toBeVisible();
  await follow(page, '홈');
  await expect(remoteOf(page, 'mf-packages')).toBeVisible();
  await follow(page, '이용약관');
  await expect(remoteError(page)).toBeVisible();

  isDown = false;
  const [chunk] = refused;
  await Promise.all([page.waitForResponse(chunk), retry(page)]);
  await expect(heading(page, '이용약관')).toBeVisible();
});

test("a retry also fetches again the shell's antd components that a remote could not get", async ({
  page,
}) => {
  await logIn(page, 'member');
  await open(page, '/notice');
  await page.route('**/remotes/shell/**/*.js', FAULTS['are refused']);
  await chooseFromAccountMenu(page, '설정');
  await expect(remoteError(page)).toBeVisible();
  await page.unrouteAll();
  await retry(page);
  await expect(heading(page, '설정')).toBeVisible();
});

test('a remote that throws in its fallback too is reported, stays in its boundary and can be retried', async ({
  page,
  site,
  goLive,
}) => {
  await goLive('mf-qna');
  const version = await goLive('mf-qna');
  await page.addInitScript(() => (window.isBroken = true));
  await open(page, '/notice');
  await expect(remoteError(page)).toBeVisible();
  const operator = await site.as('operator');
  const reports = async () =>
    (await operator.ok('GET /api/console/releases')).deployables
      .flatMap(({ versions }) => versions)
      .find((other) => other.version === version);
  await expect.poll(reports).toMatchObject({
    loadFailures: 0,
    crashes: 1,
    lastError: { message: 'Error: broken on purpose' },
  });

  await follow(page, '홈');
  await expect(remoteOf(page, 'mf-packages')).toBeVisible();
  await follow(page, '공지사항');
  await expect(remoteError(page)).toBeVisible();
  await page.evaluate(() => (window.isBroken = false));
  await retry(page);
  await expect(remoteOf(page, 'mf-qna')).toHaveAttribute('data-release', version);
});

test('a live version that will not load gives way to the previous one, and an operator rolls it back', async ({
  page,
  site,
  goLive,
}) => {
  const good = await goLive('mf-qna');
  const bad = await goLive('mf-qna');
  // The entry arrives and its chunks do not, so both versions meet in this tab.
  await page.route(new RegExp(`/${bad}/(?!remote-entry)`), FAULTS['are refused']);
  await logIn(page, 'operator');
  await open(page, '/notice');
  await expect(remoteOf(page, 'mf-qna')).toHaveAttribute('data-release', good);
  await follow(page, '이용약관');
  await expect(heading(page, '이용약관')).toBeVisible();

  await open(page, '/console/releases');
  const rowOf = (version) =>
    page
      .getByRole('table', { name: 'mf-qna 버전' })
      .getByRole('row')
      .filter({ has: page.getByText(version, { exact: true }) });
  await expect(rowOf(bad)).toContainText(/운영 중.*로드 실패 1건/);
  await expect(rowOf(good)).toContainText(/되돌릴 버전.*로드 실패 0건/);
  await page.getByRole('button', { name: 'mf-qna 되돌리기' }).click();
  await page.locator('dialog').getByRole('button', { name: '되돌리기' }).click();
  await expect(rowOf(good)).toContainText('운영 중');
  expect((await site.anonymous.ok('GET /releases.json'))['mf-qna']).toEqual({ version: good });
});

test('inside a loaded remote, a page whose code hangs ends in the error', async ({ page }) => {
  const withinPatience = await holdClock(page);
  await open(page, '/notice');
  await expect(heading(page, '공지사항')).toBeVisible();
  await page.route(QNA_FILES, FAULTS.hang);
  await withinPatience(async () => {
    await follow(page, '이용약관');
    await expect(heading(page, '공지사항')).toHaveCount(0);
  });
  await expect(remoteError(page)).toBeVisible();
});

test('inside a loaded remote, a page that will not load comes from the previous version', async ({
  page,
  goLive,
}) => {
  const version = await goLive('mf-qna');
  await open(page, '/notice');
  await expect(remoteOf(page, 'mf-qna')).toHaveAttribute('data-release', version);
  await page.route(`**/${version}/**`, FAULTS['are refused']);
  await follow(page, '이용약관');
  await expect(heading(page, '이용약관')).toBeVisible();
  await expect(remoteOf(page, 'mf-qna')).not.toHaveAttribute('data-release');
});
