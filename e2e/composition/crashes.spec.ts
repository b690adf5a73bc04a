import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../scripts/workspace.js';
import { expect, logIn, open } from '../support/fixtures';
import { publishCopy, remoteError, remoteOf, runRelease, test } from './releases';

const breakCopies = (page) => page.addInitScript(() => (window.isBroken = true));

test('a crashing canary gives its visitors the good version, stops, and is explained', async ({
  page,
  site,
}) => {
  const version = await publishCopy(site, 'mf-qna');
  await runRelease(site, 'canary', 'mf-qna', version, '100');
  await breakCopies(page);
  for (let visitor = 0; visitor < 10; visitor++) {
    await page.context().clearCookies();
    await Promise.all([page.waitForResponse('**/api/releases/errors'), open(page, '/terms')]);
    await expect(page.getByRole('heading', { level: 1, name: '이용약관' })).toBeVisible();
    await expect(remoteOf(page, 'mf-qna')).not.toHaveAttribute('data-release');
  }
  await site.mailTo('operator@example.com', new RegExp(`${version} 카나리를 자동으로 중단`));
  expect(await runRelease(site, 'list', 'mf-qna')).toMatch(
    new RegExp(`${version} +- .* 10 +100.0%`),
  );

  await logIn(page, 'operator');
  await open(page, '/console/releases');
  const fault = page.locator('details').filter({ hasText: version });
  await fault.locator('summary').click();
  await expect(fault).toContainText(/화면 오류 10건.*broken on purpose.*\/terms.*Chrome/);
  const [file, line] = (await fault.locator('summary code').textContent()).split(':');
  expect(readFileSync(path.join(root, file), 'utf8').split('\n')[line - 1]).toContain(
    'data-boundary',
  );
});

test('once the visitor has typed, a crash never switches versions', async ({ page, goLive }) => {
  await goLive('mf-qna');
  await open(page, '/partner');
  await page.getByRole('textbox').first().fill('쓰던 글');
  await page.evaluate(() => {
    window.isBroken = true;
    history.replaceState(history.state, '', '?again');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await expect(remoteError(page)).toBeVisible();
  await expect(remoteOf(page, 'mf-qna')).toHaveCount(0);
});

test('a retired remote leaves the menus, pages and slots, and a promotion brings it back', async ({
  page,
  site,
}) => {
  const { version } = (await site.anonymous.ok('GET /releases.json'))['mf-subsidy'];
  const menuEntry = page.getByRole('banner').getByRole('link', { name: '지원금', exact: true });
  await logIn(page, 'operator');
  await open(page, '/console/releases');
  await page.getByRole('button', { name: 'mf-subsidy 내리기' }).click();
  await page.locator('dialog').getByRole('button', { name: '내리기' }).click();
  try {
    await expect(page.getByText('mf-subsidy 영역을 내렸습니다.')).toBeVisible();
    expect((await page.goto('/subsidy')).status()).toBe(404);
    await expect(page.getByRole('heading', { name: '페이지를 찾을 수 없습니다' })).toBeVisible();
    await expect(menuEntry).toHaveCount(0);
  } finally {
    await runRelease(site, 'promote', 'mf-subsidy', version);
  }
  await open(page, '/subsidy');
  await expect(menuEntry).toBeVisible();
});
