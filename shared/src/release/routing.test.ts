import { findRoute } from './routing';

const routes = ['/', '/packages/:id', '/packages/confirm', '/qrcode/*', '/qrcode/help'].map(
  (path) => ({ path }),
);

test.each([
  ['/', '/', {}],
  ['/packages/7/', '/packages/:id', { id: '7' }],
  ['/packages/confirm', '/packages/confirm', {}],
  ['/qrcode/a/b', '/qrcode/*', { '*': 'a/b' }],
  ['/qrcode/help', '/qrcode/help', {}],
])('%s belongs to %s, in whatever order routes are declared', (pathname, path, params) => {
  expect(findRoute(routes, pathname)).toEqual({ route: { path }, params });
  expect(findRoute(routes.toReversed(), pathname)).toEqual({ route: { path }, params });
});

test.each(['/packages', '/packages/7/more', '/qrcodes'])('%s belongs to nobody', (pathname) => {
  expect(findRoute(routes, pathname)).toBeUndefined();
});
