import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { remoteOf, copyAsVersion, publishCopy, runRelease } from '../e2e/composition/releases';
import { open } from '../e2e/support/fixtures';
import { RELEASE_TOKEN } from '../e2e/support/site';
import { root } from '../scripts/workspace.js';
import { run } from './release/checkout.js';
import { newFolder } from './support/daemon.js';
import { startTopology } from './support/topology';

const ROUNDS = 6;
const BROWSERS = 2;

let site;
test.beforeAll(async () => (site = await startTopology()));
test.afterAll(() => site?.stop());

const liveOn = async ({ url }) =>
  (await (await fetch(`${url}/releases.json`)).json())['mf-qna'].version;

test('promoting and rolling back during a stream of page loads fails none of them', async ({
  browser,
}) => {
  const versions = [await publishCopy(site, 'mf-qna'), await publishCopy(site, 'mf-qna')];
  await runRelease(site, 'promote', 'mf-qna', versions[0]);
  const shown = [];
  const failures = [];
  let isReleasing = true;

  async function loadPages() {
    while (isReleasing) {
      // A new browser each time, so that nothing comes from a cache.
      const page = await browser.newPage();
      page.on('pageerror', (error) => failures.push(error.message));
      page.on(
        'response',
        (reply) => reply.status() >= 400 && failures.push(`${reply.status()} ${reply.url()}`),
      );
      await open(page, `${site.url}/notice`);
      await expect(page.getByRole('heading', { level: 1, name: '공지사항' })).toBeVisible();
      shown.push(await remoteOf(page, 'mf-qna').getAttribute('data-release'));
      await page.close();
    }
  }

  async function change(words, version) {
    await runRelease(site, ...words);
    expect(await Promise.all(site.servers.map(liveOn))).toEqual([version, version]);
    const since = shown.length;
    await expect.poll(() => shown.slice(since)).toContain(version);
  }

  async function releaseRepeatedly() {
    for (let round = 0; round < ROUNDS; round++) {
      await change(['promote', 'mf-qna', versions[1]], versions[1]);
      await change(['rollback', 'mf-qna'], versions[0]);
    }
  }

  const releasing = releaseRepeatedly().finally(() => (isReleasing = false));
  await Promise.all([releasing, ...Array.from({ length: BROWSERS }, loadPages)]);
  expect(failures).toEqual([]);
  expect(new Set(shown)).toEqual(new Set(versions));
});

test('promotions sent to both processes at once leave one result, which a restart keeps', async () => {
  const versions = [await publishCopy(site, 'mf-qna'), await publishCopy(site, 'mf-qna')];
  await Promise.all(
    site.servers.map((server, index) => runRelease(server, 'promote', 'mf-qna', versions[index])),
  );
  const [{ live, rollbackTarget }] = JSON.parse(await runRelease(site, 'list', 'mf-qna', '--json'));
  expect([live, rollbackTarget].sort()).toEqual(versions.toSorted());

  await site.servers[0].stop('SIGKILL');
  await site.servers[0].start();
  expect(await Promise.all(site.servers.map(liveOn))).toEqual([live, live]);
});

test("the deploy image's command releases its app through the proxy", async () => {
  const dockerfile = readFileSync(path.join(root, 'deploy/Dockerfile'), 'utf8');
  const [, command] = /^CMD (.* release deploy .*)$/m.exec(dockerfile);
  const before = await site.anonymous.ok('GET /releases.json');
  // The site has this very build already, so the job is given a copy that it has never seen.
  const folder = newFolder('app');
  copyAsVersion('mf-qrcode', 'unseen', path.join(folder, 'dist'));
  const settings = [`APP=${folder}`, `RELEASE_URL=${site.url}`, `RELEASE_TOKEN=${RELEASE_TOKEN}`];
  await run('env', [...settings, 'sh', '-c', command], root);
  expect(await site.anonymous.ok('GET /releases.json')).toEqual({
    ...before,
    'mf-qrcode': { version: 'build-unseen' },
  });
});

test('production has no QA toolbar or scenarios', async ({ request }) => {
  const choice = { remote: 'mf-qna', scenario: 'typical', role: 'operator', logIn: true };
  expect((await request.post(`${site.url}/demo/scenario`, { data: choice })).status()).toBe(404);
  expect((await request.get(`${site.url}/alone/host/host.js`)).status()).toBe(404);
  const headers = { 'X-Demo-Scenario': 'server-error' };
  await expect(await request.get(`${site.url}/api/package`, { headers })).toBeOK();
});
