import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { remoteOf } from '../e2e/composition/releases';
import { logIn, open } from '../e2e/support/fixtures';
import { apps, root } from '../scripts/workspace.js';
import { run } from './release/checkout.js';
import { daemon, freePort, newFolder } from './support/daemon.js';

const INSTALL_LIMIT_MS = 30 * 60_000;

const PAGES = {
  shell: '/console/releases',
  'mf-packages': '/packages',
  'mf-account': '/mypage/profile',
  'mf-qna': '/notice',
  'mf-qrcode': '/qrcode/0',
  'mf-reviews': '/console/reviews',
  'mf-settlement': '/console/payouts',
  'mf-subsidy': '/subsidy',
};

const SOURCES = {
  async 'an npm pack tarball'() {
    const folder = newFolder('pack');
    await run('npm', ['pack', '--pack-destination', folder], root);
    return path.join(folder, readdirSync(folder)[0]);
  },
  /** This installs the last commit, and builds it. */
  'a git URL': () => `git+${pathToFileURL(root)}`,
};

for (const [source, locate] of Object.entries(SOURCES)) {
  test(`installed from ${source}, workation start serves the whole site`, async ({ page }) => {
    test.setTimeout(INSTALL_LIMIT_MS);
    const cwd = newFolder('install');
    writeFileSync(path.join(cwd, 'package.json'), '{ "private": true }');
    await run('npm', ['install', '--no-audit', '--no-fund', await locate()], cwd);

    const PORT = await freePort();
    const url = `http://127.0.0.1:${PORT}`;
    const server = daemon({
      command: path.join(cwd, 'node_modules/.bin/workation'),
      args: ['start'],
      options: { cwd, env: { PATH: process.env.PATH, PORT } },
      isReady: async () => (await fetch(`${url}/healthz`)).ok,
    });
    await server.start();
    try {
      await logIn(page, 'operator', url);
      for (const name of apps) {
        await open(page, url + PAGES[name]);
        await expect(remoteOf(page, name).getByRole('heading', { level: 1 })).toBeVisible();
      }
      const { content } = await (await page.request.get(`${url}/api/package`)).json();
      for (const address of [content[0].files[0].fileUrl, '/api/docs', '/demo/mail']) {
        await expect(await page.request.get(new URL(address, url).href)).toBeOK();
      }
    } finally {
      await server.stop();
    }
  });
}
