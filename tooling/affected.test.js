import { apps } from '../scripts/workspace.js';
import { affectedBy } from './affected';
import { readLock } from './inputs';

function affected(files, changeLock = () => undefined) {
  const after = readLock();
  changeLock(after.packages);
  return affectedBy({ files, before: readLock(), after });
}

test.each([
  [['mf-qna/src/routes.tsx'], ['mf-qna'], false],
  [['mf-qna/screens.ts', 'mf-qrcode/README.md'], ['mf-qna'], false],
  [['shell/src/app.tsx'], ['shell'], true],
  [['api/src/app.ts'], [], true],
  [['shared/src/ui/page.tsx'], apps, true],
  [['docs/teams.md'], [], false],
])('%j affects %j', (files, expected, site) => {
  expect(affected(files)).toEqual({ apps: expected, site });
});

test.each([
  [
    "one team's package",
    (lock) => (lock['node_modules/leaflet'].version = '9.0.0'),
    ['mf-packages'],
  ],
  ['a package under React', (lock) => (lock['node_modules/scheduler'].version = '9.0.0'), apps],
  ['a new remote', (lock) => (lock['mf-another'] = { dependencies: { react: '*' } }), []],
])('a change of the lock for %s', (_, change, expected) => {
  expect(affected(['package-lock.json'], change).apps).toEqual(expected);
});
