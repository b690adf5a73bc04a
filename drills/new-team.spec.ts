/** A new team's first day, as docs/teams.md tells it, against a site that is already running. */
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import semver from 'semver';
import { remoteOf, runRelease } from '../e2e/composition/releases';
import { expect, logIn, open, test } from '../e2e/support/fixtures';
import { apps, root } from '../scripts/workspace.js';
import { copyCheckout, run } from './release/checkout.js';
import { findProgram } from './support/programs.js';

const NAME = 'mf-diary';
const PAGE = `${NAME}/src/my-diary-page.tsx`;

test.describe.configure({ mode: 'serial' });

let checkout;
const npm = (...args) => run('npm', args, checkout.folder);
const git = (...args) => run('git', args, checkout.folder);
const heading = (page) => page.getByRole('heading', { level: 1 });
const versionsOf = (site) => site.anonymous.ok('GET /releases.json');

/** The code block of the manual that starts by naming this file. */
function fromManual(file) {
  const [, after] = checkout.read('docs/teams.md').split(`// ${file}\n`);
  return after.split('```')[0].replace(/^ {3}/gm, '');
}

async function publish(site, version) {
  await runRelease(site, 'publish', await checkout.build(NAME), '--version', version);
}

test('a generated remote passes at once, and touches three files outside its folder', async () => {
  checkout = await copyCheckout({ isBare: true });
  await git('init', '--quiet');
  await git('add', '--all');
  await git(
    '-c',
    'user.name=drill',
    '-c',
    'user.email=drill@example.com',
    'commit',
    '-qm',
    'Start',
  );
  await npm('run', 'new-remote', '--', NAME);
  expect(await npm('test', '-w', NAME)).toMatch(/^ +3 passed/m);
  expect(
    (await git('status', '--porcelain'))
      .split('\n')
      .map((line) => line.slice(3))
      .sort(),
  ).toEqual(['', '.github/CODEOWNERS', 'docker-compose.yml', `${NAME}/`, 'package-lock.json']);
  await git('add', '--all');
  expect(await run('node', ['scripts/affected.js', 'HEAD'], checkout.folder)).toContain(
    `apps=[{"name":"${NAME}","secret":"RELEASE_TOKEN_MF_DIARY"}]\nsite=false`,
  );
  await Promise.all([npm('run', 'lint'), npm('run', 'types')]);
});

test('its page and extension are tested, seen on the bench and promoted, with no other app built', async ({
  page,
  site,
}) => {
  for (const file of [`${NAME}/src/routes.tsx`, PAGE, `${NAME}/src/diary-card.tsx`]) {
    checkout.write(file, fromManual(file));
  }
  await run('npx', ['prettier', '--write', NAME], checkout.folder);
  expect(await npm('test', '-w', NAME)).toMatch(/^ +5 passed/m);
  const before = await versionsOf(site);
  await publish(site, '1.0.0');

  await page.goto('/demo/bench');
  await page.getByRole('region', { name: NAME }).getByRole('link', { name: '보통' }).click();
  await expect(page.getByText('찜한 패키지가 1개 있습니다.')).toBeVisible();
  await page.getByLabel('화면').selectOption('mf-packages.detail');
  await expect(page.getByText('예시 워케이션에서 보낸 하루')).toBeVisible();

  await runRelease(site, 'promote', NAME, '1.0.0');
  await logIn(page, 'member');
  await open(page, '/mypage/profile');
  await page.getByRole('navigation', { name: '마이페이지' }).getByText('내 일기').click();
  await expect(heading(page)).toHaveText('내 일기');
  await expect(page.getByRole('navigation', { name: '마이페이지' })).toBeVisible();
  await open(page, '/packages/1');
  await expect(remoteOf(page, NAME)).toContainText('에서 보낸 하루');
  expect(await versionsOf(site)).toEqual({ ...before, [NAME]: { version: '1.0.0' } });
  expect(apps.filter((app) => existsSync(path.join(checkout.folder, app, 'dist')))).toEqual([]);
});

test('a crashing canary leaves visitors the good version, stops, and the console names its line', async ({
  page,
  site,
}) => {
  const good = checkout.read(PAGE);
  checkout.edit(
    PAGE,
    '  return (',
    "  if (location.pathname) throw new Error('일기장이 없습니다');\n  return (",
  );
  const line =
    checkout
      .read(PAGE)
      .split('\n')
      .findIndex((text) => text.includes('throw')) + 1;
  await publish(site, '1.1.0');
  checkout.write(PAGE, good);
  await runRelease(site, 'canary', NAME, '1.1.0', '50');

  const isRunning = async () =>
    JSON.parse(await runRelease(site, 'list', NAME, '--json'))[0].canary;
  for (let visitors = 0; await isRunning(); visitors++) {
    expect(visitors).toBeLessThan(100);
    await page.context().clearCookies();
    await logIn(page, 'member');
    await open(page, '/mypage/diary');
    await expect(heading(page)).toHaveText('내 일기');
  }
  await site.mailTo('operator@example.com', /mf-diary 1.1.0 카나리를 자동으로 중단/);
  await logIn(page, 'operator');
  await open(page, '/console/releases');
  await page.getByText(`${PAGE}:${line}:`).first().click();
  await expect(page.locator('details[open]')).toContainText(
    /일기장이 없습니다.*\/mypage\/diary.*커밋[0-9a-f]{12}/,
  );
});

test('compare shows what differs between two versions, and only that', async ({ site }) => {
  checkout.edit(`${NAME}/src/diary-card.tsx`, '보낸 하루', '쓴 일기');
  await publish(site, '1.2.0');
  const output = await npm('run', 'compare', '--', NAME, '1.0.0', '1.2.0', '--url', site.url);
  expect(output).toMatch(
    /typical at 360 px: the same[^]*detail at 1280 px: \d+ pixels differ\n2 of 10 differ/,
  );
  expect(readdirSync(path.join(checkout.folder, 'screenshots', NAME))).toHaveLength(31);
});

test('a type error does not build, and the gate refuses what the live site cannot give', async ({
  site,
}) => {
  checkout.edit(`${NAME}/src/welcome/welcome-page.tsx`, 'wishes.length}', 'wishes[0]?.rating}');
  await expect(checkout.build(NAME)).rejects.toMatchObject({
    stdout: expect.stringMatching(/welcome-page.tsx.*'rating' does not exist/),
  });
  expect(existsSync(path.join(checkout.folder, NAME, 'dist'))).toBe(false);

  checkout.edit(
    'shared/src/contracts/catalog.ts',
    'z.array(wishlistItem)',
    'z.array(wishlistItem.extend({ rating: z.number() }))',
  );
  checkout.edit('shared/src/slots/props.ts', 'isPreview: boolean', '$&; city: string');
  checkout.edit('shared/src/slots/samples.ts', 'isPreview: false', "$&, city: ''");
  checkout.edit('shared/src/ui/card.module.css', '--color-surface', '--color-paper');
  const { version } = JSON.parse(checkout.read('shared/package.json'));
  checkout.edit('shared/package.json', version, semver.inc(version, 'minor'));
  const { stderr } = await runRelease(site, 'deploy', await checkout.build(NAME)).catch(
    (error) => error,
  );
  for (const cause of [
    '@workation/shared/host ^',
    '--color-paper',
    'reply[].rating is gone',
    'does not give city',
  ]) {
    expect(stderr).toContain(cause);
  }
  expect((await versionsOf(site))[NAME]).toEqual({ version: '1.0.0' });
});

test('actionlint accepts the workflow', () => {
  const actionlint = findProgram('actionlint', 'actionlint');
  expect(String(execFileSync(actionlint, ['.github/workflows/apps.yml'], { cwd: root }))).toBe('');
});
