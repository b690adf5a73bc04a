import semver from 'semver';
import { remoteOf, follow, runRelease } from '../e2e/composition/releases';
import { expect, open, test } from '../e2e/support/fixtures';
import { copyCheckout } from './release/checkout.js';

const NAME = 'mf-reviews';

const DECLARATION = {
  routes: [{ path: '/reviews', access: 'public', title: '이용 후기' }],
  menus: [{ slot: 'main', label: '후기', path: '/reviews', order: 35 }],
};

const ROUTES = `
import { defineRoutes } from '@workation/shared/remote/define-routes';
export default defineRoutes('${NAME}', [{ path: '/reviews', page: () => import('./reviews-page') }]);
`;

const PAGE = `
import Empty from 'antd/es/empty';
export default () => <Empty />;
`;

test('a remote made as docs/teams.md says joins a running site, unless it needs a newer shell', async ({
  page,
  site,
}) => {
  test.slow();
  const checkout = await copyCheckout();
  for (const file of ['package.json', 'webpack.config.js', 'src/lifecycles.ts']) {
    checkout.write(`${NAME}/${file}`, checkout.read(`mf-qna/${file}`).replaceAll('mf-qna', NAME));
  }
  checkout.write(`${NAME}/remote.json`, JSON.stringify(DECLARATION));
  checkout.write(`${NAME}/src/routes.tsx`, ROUTES);
  checkout.write(`${NAME}/src/reviews-page.tsx`, PAGE);
  await runRelease(site, 'deploy', await checkout.build(NAME));

  await open(page, '/');
  await follow(page, '후기');
  // Korean here shows that the shell's catalogue gave the component its locale.
  await expect(remoteOf(page, NAME)).toContainText('데이터 없음');

  const live = await site.anonymous.ok('GET /releases.json');
  const { version } = JSON.parse(checkout.read('shared/package.json'));
  const newer = semver.inc(version, 'minor');
  checkout.edit('shared/package.json', version, newer);
  await expect(runRelease(site, 'deploy', await checkout.build(NAME))).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`@workation/shared/host ^${newer}`),
  });
  expect(await site.anonymous.ok('GET /releases.json')).toEqual(live);
});
