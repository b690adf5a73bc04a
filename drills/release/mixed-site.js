import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { runRelease } from '../../e2e/composition/releases';
import { startSite } from '../../e2e/support/site';
import { apps, remotes, root } from '../../scripts/workspace.js';
import { copyCheckout } from './checkout.js';

const BUILD_LIMIT_MS = 20 * 60_000;
const JOURNEYS = ['e2e', ...remotes].flatMap((folder) =>
  readdirSync(path.join(root, folder))
    .filter((file) => file.endsWith('journey.spec.ts'))
    .map((file) => path.join(folder, file)),
);

/** For each app, its live version and a hash of every file as the site serves it. */
async function servedFiles(site, names) {
  const live = await site.anonymous.ok('GET /releases.json');
  const served = {};
  for (const name of names) {
    const { version } = live[name];
    const hash = createHash('sha256');
    const files = readdirSync(path.join(root, name, 'dist'), { recursive: true }).sort();
    for (const file of files.filter((one) => /\.(js|css|json|svg|wasm|woff2)$/.test(one))) {
      const { status, bytes } = await site.anonymous.call(
        `GET /remotes/${name}/${version}/${file}`,
      );
      expect([file, status]).toEqual([file, file.startsWith('private/') ? 404 : 200]);
      hash.update(bytes);
    }
    served[name] = `${version} ${hash.digest('hex')}`;
  }
  return served;
}

/** A `site` fixture: today's site, to which only `name` has been released from changed source. */
export function siteWithNewer(name, change) {
  const others = apps.filter((other) => other !== name);
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async function site({}, use) {
    const checkout = await copyCheckout();
    change(checkout);
    const dist = await checkout.build(name);
    const running = await startSite();
    try {
      const before = await servedFiles(running, others);
      await runRelease(running, 'publish', dist, '--version', 'newer');
      await runRelease(running, 'promote', name, 'newer');
      expect(await servedFiles(running, others)).toEqual(before);
      await use(running);
    } finally {
      await running.stop();
    }
  }
  return [site, { scope: 'worker', timeout: BUILD_LIMIT_MS }];
}

/** Declares the everyday journeys as tests of the calling file. `label` gets each file its own copy. */
export async function includeJourneys(label) {
  for (const file of JOURNEYS) await import(`${pathToFileURL(path.join(root, file))}?${label}`);
}

/** A change to a piece that every app bundles, which shows in the page. */
export function changeSharedPage(checkout) {
  checkout.edit('shared/src/ui/page.tsx', '<h1 ', '<h1 data-shared="newer" ');
}
