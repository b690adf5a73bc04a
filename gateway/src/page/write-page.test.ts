import { SCREEN_SLOT, frameName, menuPlaceholder } from '@workation/shared/release/screens';
import { matchRoute } from './route-match';
import { writePage } from './write-page';

const MARKUP = '</script><img src=x onerror="alert(1)">$&';

const release = (name, manifest) => ({
  version: '1',
  base: `/remotes/${name}/1/`,
  manifest: { name, entry: 'entry.js', files: [], routes: [], menus: [], ...manifest },
});

const { label, path } = menuPlaceholder('main');
const shell = release('shell', {
  screens: { [frameName(false, true)]: `<li><a href="${path}">${label}</a></li>${SCREEN_SLOT}` },
  provides: { 'antd/es/modal': { files: ['modal.js'] }, 'antd/es/table': { files: ['table.js'] } },
});
const remote = release('mf-stays', {
  routes: [
    {
      path: '/stays/:id',
      access: 'public',
      title: '숙소',
      prerender: true,
      data: ['/api/stay/:id'],
    },
  ],
  routeFiles: { '/stays/:id': { files: ['stay.js'], shared: ['antd/es/modal'] } },
  screens: { '/stays/:id': '<img src="%BASE%sea.svg">' },
});
const other = release('mf-other', { routes: [{ path: '/other', access: 'public', title: '' }] });

function pageAt(pathname, { facts = {}, menus = [] } = {}) {
  return writePage({
    settings: { PUBLIC_URL: 'https://example.com' },
    shell,
    match: matchRoute({ shell, remotes: [remote, other] }, pathname),
    boot: { site: { demo: false }, hasSession: false, remotes: [{ menus }] },
    content: { facts },
    styles: new Map(),
    hasCachedFont: false,
  });
}

test("the page preloads its route's files and the components that they use, and no others", () => {
  const html = pageAt('/stays/7');
  expect(
    [...html.matchAll(/rel="preload" as="script" href="([^"]+)"/g)].map(([, url]) => url),
  ).toEqual([
    '/remotes/mf-stays/1/entry.js',
    '/remotes/mf-stays/1/stay.js',
    '/remotes/shell/1/modal.js',
  ]);
  expect(html).toContain('<img src="/remotes/mf-stays/1/sea.svg">');
});

test('markup in a title, a picture, structured data or a menu entry stays text', () => {
  const menus = [{ slot: 'main', label: MARKUP, path: '/stays/1', order: 1 }];
  const facts = { title: MARKUP, picture: MARKUP, structuredData: { name: MARKUP } };
  const html = pageAt('/stays/7', { facts, menus });
  expect(JSON.parse(html.match(/ld\+json[^>]*>(.*?)<\/script>/)[1]).name).toBe(MARKUP);
  expect(html).not.toContain('<img src=x');
  expect(html).toContain(
    '<a href="/stays/1">&lt;/script&gt;&lt;img src=x onerror=&quot;alert(1)&quot;&gt;$&amp;</a>',
  );
});

test("a parameter cannot add to the route's data call", () => {
  expect(pageAt('/stays/7&x=1')).toContain('"path":"/api/stay/7%26x%3D1"');
});
