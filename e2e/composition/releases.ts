import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../scripts/workspace.js';
import { test as base } from '../support/fixtures';
import { RELEASE_TOKEN } from '../support/site';

const BOUNDARY = '"data-boundary":';

/**
 * Copies a real build as if it had been built anew, with the version in `data-release` on its
 * root. While `window.isBroken` is set, rendering it throws.
 */
export function copyAsVersion(name, version, folder) {
  const dist = path.join(root, name, 'dist');
  cpSync(dist, folder, { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) });
  const { build } = JSON.parse(readFileSync(path.join(folder, 'release.json'), 'utf8'));
  // In a function at the script's end, so that the source map still fits the call.
  const mark = `mark_${version}`;
  const definition = `\nfunction ${mark}(){if(globalThis.isBroken)throw new Error("broken on purpose");return"${version}"}`;
  for (const file of readdirSync(folder, { recursive: true }).filter((file) =>
    /\.js(on)?$/.test(file),
  )) {
    const source = readFileSync(path.join(folder, file), 'utf8').replaceAll(build, version);
    const marked = source.replaceAll(BOUNDARY, `"data-release":${mark}(),${BOUNDARY}`);
    writeFileSync(
      path.join(folder, file),
      file.endsWith('.js') && marked !== source ? marked + definition : source,
    );
  }
}

/** Runs the real `workation release` against `site`, and gives what it prints. */
export async function runRelease(site, ...words) {
  const command = [path.join(root, 'cli/bin/workation.js'), 'release', ...words, '--url', site.url];
  const { stdout } = await promisify(execFile)(process.execPath, command, {
    env: { RELEASE_TOKEN },
  });
  return stdout.trim();
}

/** Publishes a marked copy of an app's build, and gives its new version. */
export async function publishCopy(site, name) {
  const version = `v${randomUUID().slice(0, 8)}`;
  const folder = mkdtempSync(path.join(tmpdir(), 'workation-release-'));
  try {
    copyAsVersion(name, version, folder);
    await runRelease(site, 'publish', folder, '--version', version);
  } finally {
    rmSync(folder, { recursive: true });
  }
  return version;
}

export const test = base.extend({
  /** `await goLive('mf-qna')` releases a marked copy. It is rolled back for the next test. */
  goLive: async ({ site }, use) => {
    const released = [];
    await use(async (name) => {
      const version = await publishCopy(site, name);
      await runRelease(site, 'promote', name, version);
      released.unshift({ name, version });
      return version;
    });
    for (const { name, version } of released) {
      const live = await site.anonymous.ok('GET /releases.json');
      if (live[name].version === version) await runRelease(site, 'rollback', name);
    }
  },
});

export const remoteOf = (page, name) => page.locator(`main [data-boundary="${name}"]`);

export const remoteError = (page) =>
  page.getByRole('heading', { name: '화면을 불러오지 못했습니다' });

/** Follows a link of the header or footer, so that the page is not loaded anew. */
export const follow = (page, name) =>
  page.locator('header, footer').getByRole('link', { name, exact: true }).first().click();

export async function chooseFromAccountMenu(page, name) {
  await page.getByRole('button', { name: /계정 메뉴/ }).click();
  await page.getByRole('list', { name: '계정 메뉴' }).getByText(name, { exact: true }).click();
}
