import path from 'node:path';
import { build } from 'esbuild';
import { remotes, root } from '../../scripts/workspace.js';
import { expect, logIn, test } from '../support/fixtures';
import { manifestOf } from '../support/screen-rows';

const SINGLE_SPA = path.join(root, 'node_modules/single-spa/lib/es2015/umd/single-spa.min.cjs');
const BASE = '/partner-site/stay';
const HOST_PAGE = `<!doctype html><meta charset="utf-8"><title>다른 사이트</title>
<aside><h2>호스트</h2><p>본문 <a href="/">링크</a></p><button>버튼</button><input></aside><main></main>`;

/** The stock runtime, as any Module Federation host has it. */
const { outputFiles } = await build({
  stdin: { contents: "export * from '@module-federation/enhanced/runtime';", resolveDir: root },
  ...{ bundle: true, write: false, globalName: 'federation', define: { ENV_TARGET: '"web"' } },
  footer: { js: 'window.federation = federation;' },
});

/** Each runs in the page, and knows nothing of ours but a release's address and `basePath`. */
const HOSTS = {
  'a plain single-spa host': async ({ name, files, basePath }) => {
    await new Promise((onload) =>
      document.head.append(
        Object.assign(document.createElement('script'), {
          src: `${files}/remote-entry.js`,
          onload,
        }),
      ),
    );
    window.singleSpa.registerApplication({
      name,
      activeWhen: ({ pathname }) => pathname !== '/elsewhere',
      customProps: { domElement: document.querySelector('main'), basePath },
      async app() {
        const container = window[name.replaceAll('-', '_')];
        await container.init({});
        return (await container.get('./lifecycles'))();
      },
    });
    window.singleSpa.start();
    window.leave = () => window.singleSpa.navigateToUrl('/elsewhere');
    window.comeBack = () => history.back();
  },
  'a stock Module Federation host': async ({ name, files, basePath }) => {
    const entry = `${location.origin}${files}/mf-manifest.json`;
    // One remote meets a host that shares an older React, from which a scope of its own keeps it.
    const shared = {
      react: { version: '18.3.1', lib: () => ({}), shareConfig: { singleton: true } },
    };
    const remotes = [{ name, entry, ...(name === 'mf-qna' && { shareScope: 'workation' }) }];
    const host = window.federation.createInstance({
      name: 'host',
      remotes,
      ...(name === 'mf-qna' && { shared }),
    });
    const remote = await host.loadRemote(`${name}/lifecycles`);
    const props = { name, domElement: document.querySelector('main'), basePath };
    await remote.bootstrap(props);
    window.leave = () => remote.unmount(props);
    window.comeBack = () => remote.mount(props);
    await window.comeBack();
  },
};

/** All that the host's own elements look like, but for the room that the remote takes. */
const hostStyles = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, body, main, aside, aside *')].map((element) => {
      const style = getComputedStyle(element);
      return [...style]
        .filter(
          (property) => !/height$|block-size$|origin$/.test(property) || property === 'line-height',
        )
        .map((property) => `${property}: ${style.getPropertyValue(property)}`);
    }),
  );

/** Gives the host's styles from before the remote came. */
async function mount({ page, site }, host, name, address, basePath = BASE) {
  const { version } = (await site.anonymous.ok('GET /releases.json'))[name];
  await page.route(
    (url) => url.pathname.startsWith(basePath || address),
    (route) => route.fulfill({ contentType: 'text/html', body: HOST_PAGE }),
  );
  await page.goto(basePath + address);
  await page.addScriptTag({ path: SINGLE_SPA });
  await page.addScriptTag({ content: outputFiles[0].text });
  const styles = await hostStyles(page);
  await page.evaluate(HOSTS[host], {
    name,
    files: `/remotes/${name}/${version}`,
    basePath: basePath || undefined,
  });
  return styles;
}

for (const host of Object.keys(HOSTS)) {
  for (const name of remotes) {
    test(`${name} mounts and unmounts in ${host}, under a base path and restyling nothing`, async ({
      page,
      site,
    }) => {
      const { routes } = manifestOf(name);
      const route = routes.find(({ access }) => access === 'public') ?? routes[0];
      if (route.access !== 'public') await logIn(page, 'operator');
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      const styles = await mount({ page, site }, host, name, route.path.replace('*', '0'));
      const title = page.locator(`[data-boundary="${name}"]`).getByRole('heading', { level: 1 });
      await expect(title).toHaveCSS('word-break', 'keep-all');
      expect(await hostStyles(page)).toEqual(styles);
      const links = await page
        .locator('main a[href^="/"]')
        .evaluateAll((all) => all.map((one) => one.pathname));
      expect(links.filter((one) => !one.startsWith(BASE) && !/^\/(api|demo)\//.test(one))).toEqual(
        [],
      );

      await page.evaluate(() => window.leave());
      await expect(page.locator('main')).toBeEmpty();
      await page.evaluate(() => window.comeBack());
      await expect(title).toBeVisible();
      expect(errors).toEqual([]);
    });
  }
}

test('a host that gives no base path gets the paths as they are', async ({ page, site }) => {
  await mount({ page, site }, 'a plain single-spa host', 'mf-qna', '/notice', '');
  await page.getByRole('list', { name: '공지사항 목록' }).getByRole('link').first().click();
  await expect(page).toHaveURL(new RegExp(`^${site.url}/notice/\\d+$`));
});

test('under a base path, the address keeps what is chosen and a dialog has its theme', async ({
  page,
  site,
}) => {
  await mount({ page, site }, 'a stock Module Federation host', 'mf-packages', '/packages/1');
  await page.getByLabel('옵션 선택').selectOption({ index: 1 });
  await expect(page).toHaveURL(new RegExp(`${BASE}/packages/1\\?.*options=`));

  await logIn(page, 'operator');
  await mount({ page, site }, 'a stock Module Federation host', 'mf-qna', '/console/inquiries');
  await page.getByRole('button', { name: '문의 유형 관리' }).click();
  await expect(page.getByRole('dialog')).toHaveCSS('--color-brand', '#2e5c3a');
});
