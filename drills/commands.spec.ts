/** The README's commands, one after another, in a clone that has nothing installed or built. */
import { expect, test } from '@playwright/test';
import { open } from '../e2e/support/fixtures';
import { copyCheckout, run, shellEnvironment } from './release/checkout.js';
import { daemon, freePort } from './support/daemon.js';

const REMOTE = 'mf-subsidy';
const PAGE = `${REMOTE}/src/programmes/programmes-page.tsx`;

test.describe.configure({ mode: 'serial' });

let checkout, url, running;
test.beforeAll(async () => (checkout = await copyCheckout({ isBare: true })));
test.afterEach(() => running?.stop());

/** Gives the names of what the command had to build. */
async function serve(args, isReady = async () => (await fetch(`${url}/healthz`)).ok) {
  await running?.stop();
  const PORT = await freePort();
  url = `http://127.0.0.1:${PORT}`;
  const options = { cwd: checkout.folder, env: { ...shellEnvironment(), PORT } };
  running = daemon({ command: 'npm', args, options, isReady, startLimitMs: 8 * 60_000 });
  await running.start();
  return [...running.output().matchAll(/^Building (\S+)$/gm)].map(([, name]) => name).sort();
}

const retitle = (title) => checkout.edit(PAGE, /title="[^"]+"/, `title="${title}"`);
const heading = (page) => page.getByRole('heading', { level: 1 });

test('a remote runs and is tested alone, with no other app built', async ({ page }) => {
  expect(await serve(['run', 'alone', '-w', REMOTE])).toEqual(['server']);
  await open(page, `${url}/subsidy`);
  await expect(heading(page)).toHaveText('워케이션 지원금');
  await expect(page.getByLabel('시나리오')).toBeVisible();
  await running.stop();

  const output = await run('npm', ['test', '-w', REMOTE], checkout.folder);
  expect(output).toContain(`[${REMOTE} alone]`);
  expect(output.match(/^Building \S+$/gm)).toEqual([`Building ${REMOTE}`]);
});

test('npm start builds only what changed, and makes it live', async ({ page }) => {
  expect(await serve(['start'])).toContain('shell');
  expect(await serve(['start'])).toEqual([]);

  retitle('바뀐 지원금');
  expect(await serve(['start'])).toEqual([REMOTE]);
  await open(page, `${url}/subsidy`);
  await expect(heading(page)).toHaveText('바뀐 지원금');
});

test('npm run dev watches every app', async ({ page }) => {
  await serve(['run', 'dev'], () => running.output().includes('Watching for changes'));
  await open(page, `${url}/subsidy`);
  retitle('다시 바뀐 지원금');
  await expect(heading(page)).toHaveText('다시 바뀐 지원금');
});
