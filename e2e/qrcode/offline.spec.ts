import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { runRelease } from '../composition/releases';
import { expect, logIn, open, test } from '../support/fixtures';
import { startSite } from '../support/site';
import { dropHttpCache, readKept, untilKept } from './offline';

// Its own, since it is stopped and given other releases.
let site;
test.beforeAll(async () => (site = await startSite()));
test.afterAll(() => site.stop());

async function openPass(page, scenario = 'upcoming') {
  const { path, email } = await site.scenario('mf-qrcode', scenario);
  await logIn(page, email, site.url);
  await open(page, site.url + path);
  await untilKept(page);
  return { url: site.url + path, email };
}

test('with the server gone, a new tab opens the pass and says how old it is', async ({
  page,
  context,
}) => {
  const { url, email } = await openPass(page);
  const { paths, html } = await readKept(page);
  expect(paths.filter((path) => !path.startsWith('/remotes/'))).toEqual(['/qrcode/']);
  expect(html).toContain('"hasSession":false');
  expect(html).not.toMatch(new RegExp(`${email}|${url.slice(-40)}`));
  expect(
    await page.evaluate(async () =>
      (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
    ),
  ).toEqual([`${site.url}/qrcode/`]);

  await site.halt('SIGTERM');
  try {
    await dropHttpCache(page);
    await page.close();
    const later = await context.newPage();
    await later.clock.setSystemTime(Date.now() + 3.5 * 3_600_000);
    await open(later, url);
    await expect(later.getByText('3시간 전에 확인한 내용')).toBeVisible();
    await expect(later.getByRole('link', { name: '02-0000-0000' })).toBeVisible();
    await expect(later.goto(`${site.url}/mypage`)).rejects.toThrow();
  } finally {
    await site.restart();
  }
});

test('a server that hangs is not waited for, and the kept copy then runs no other page', async ({
  page,
}) => {
  await openPass(page);
  await site.freeze(async () => {
    await page.reload();
    await expect(page.getByRole('heading', { name: '도착 안내' })).toBeVisible();
  });
  const boot = () => page.evaluate(() => JSON.parse(document.getElementById('boot').textContent));
  expect((await boot()).isKeptCopy).toBe(true);

  await page.getByRole('link', { name: '공지사항' }).click();
  await expect(page.getByRole('heading', { name: '공지사항' })).toBeVisible();
  expect((await boot()).isKeptCopy).toBeUndefined();
});

test('a new release is used at the next opening, and replaces the old one in the copy', async ({
  page,
}) => {
  await openPass(page);
  await site.release('mf-qrcode', 'mf-qrcode/dist', '9.0.0');
  const entry = page.waitForRequest(/\/remotes\/mf-qrcode\/9\.0\.0\//);
  await page.reload();
  await entry;

  const keptVersions = async () => [
    ...new Set(
      (await readKept(page)).paths.flatMap((path) => /mf-qrcode\/([^/]+)/.exec(path)?.[1] ?? []),
    ),
  ];
  await expect.poll(keptVersions).toEqual(['9.0.0']);
});

for (const [name, strip] of [
  ['mf-qrcode', (manifest) => delete manifest.routes[0].offline],
  ['shell', (manifest) => delete manifest.screens.offlineWorker],
]) {
  test(`a release of ${name} without offline takes the worker and its copy away`, async ({
    page,
  }, testInfo) => {
    await openPass(page);
    const folder = testInfo.outputPath('dist');
    cpSync(`${name}/dist`, folder, { recursive: true });
    const manifest = JSON.parse(readFileSync(`${folder}/release.json`, 'utf8'));
    strip(manifest);
    writeFileSync(`${folder}/release.json`, JSON.stringify(manifest));
    await site.release(name, folder, '9.1.0');

    await page.reload();
    const workers = () =>
      page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
    await expect.poll(workers).toBe(0);
    expect((await readKept(page)).paths).toEqual([]);
    await runRelease(site, 'rollback', name);
  });
}
