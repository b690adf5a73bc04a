import { readFileSync } from 'node:fs';
import path from 'node:path';
import { remotes, root } from '../../scripts/workspace.js';
import { expect, test } from '../support/fixtures';

const SINGLE_SPA = path.join(root, 'node_modules/single-spa/lib/es2015/umd/single-spa.min.cjs');
const HOST_PAGE = '<!doctype html><meta charset="utf-8"><title>다른 사이트</title><main></main>';

/** Runs in the page. It knows single-spa and the federation container's interface, and nothing of ours. */
function registerRemote({ name, activeWhen }) {
  window.singleSpa.registerApplication({
    name,
    activeWhen: ({ pathname }) => pathname === activeWhen,
    customProps: { domElement: document.querySelector('main') },
    async app() {
      const container = window[name.replaceAll('-', '_')];
      await container.init({});
      return (await container.get('./lifecycles'))();
    },
  });
  window.singleSpa.start();
}

for (const name of remotes) {
  test(`${name} mounts and unmounts in a plain single-spa host`, async ({ page, site }) => {
    const { routes, entry } = JSON.parse(
      readFileSync(path.join(root, name, 'dist/release.json'), 'utf8'),
    );
    const address = routes.find(({ access }) => access === 'public').path.replace('*', '0');
    const { version } = (await site.anonymous.ok('GET /releases.json'))[name];
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.route(site.url + address, (route) =>
      route.fulfill({ contentType: 'text/html', body: HOST_PAGE }),
    );
    await page.goto(address);
    await page.addScriptTag({ path: SINGLE_SPA });
    await page.addScriptTag({ url: `/remotes/${name}/${version}/${entry}` });
    await page.evaluate(registerRemote, { name, activeWhen: address });
    const title = page.locator(`[data-boundary="${name}"]`).getByRole('heading', { level: 1 });
    await expect(title).toBeVisible();

    await page.evaluate(() => window.singleSpa.navigateToUrl('/elsewhere'));
    await expect(page.locator('main')).toBeEmpty();
    await page.goBack();
    await expect(title).toBeVisible();
    expect(errors).toEqual([]);
  });
}
