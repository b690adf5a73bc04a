import fc from 'fast-check';
import { matchPath } from 'react-router-dom';
import { HOST, offering, sampleBuild } from '../releases.fixture';
import { findProblems } from './gate';
import { pathsOverlap } from './paths';

const build = (name, version, options) => ({
  name,
  version,
  manifest: JSON.parse(sampleBuild(name, options)['release.json']),
});
const slot = (live, more) => ({ name: live.name, live, previous: null, canary: null, ...more });
const shell = build('shell', 's1');
const tableUser = (version) => build('mf-qna', version, { shared: { 'antd/es/table': '^6.0.0' } });
const shellWithoutTable = build('shell', 's2', { provides: offering({ [HOST]: '1.3.0' }) });
const blamed = (candidate, lineup) => findProblems(candidate, lineup).map(({ release }) => release);

describe('a remote', () => {
  const lineup = [
    slot(shell),
    slot(build('mf-packages', 'p1', { paths: ['/packages/:id', '/booking/*'] })),
  ];

  test('passes when the shell and API offer all that it needs', () => {
    const needs = { shared: { [HOST]: '^1.1.0', react: '^19.0.0' }, operations: ['GET /api/site'] };
    expect(findProblems(build('mf-qna', '1', { ...needs, paths: ['/packages'] }), lineup)).toEqual(
      [],
    );
  });

  test.each([
    [
      'a newer host interface',
      { shared: { [HOST]: '^1.3.0' } },
      /호스트 인터페이스.*\^1\.3\.0.*shell s1.*1\.2\.0/,
      /셸을 먼저/,
    ],
    [
      'another major of React',
      { shared: { react: '^20.0.0' } },
      /react \^20\.0\.0.*19\.3\.1/,
      /셸을 먼저/,
    ],
    [
      'an antd component outside the catalogue',
      { shared: { 'antd/es/tour': '^6.0.0' } },
      /antd\/es\/tour/,
      /셸을 먼저/,
    ],
    [
      'an unknown operation',
      { operations: ['GET /api/future'] },
      /GET \/api\/future/,
      /API를 먼저/,
    ],
    [
      "another's path",
      { paths: ['/packages/new'] },
      /\/packages\/new.*mf-packages p1.*\/packages\/:id/,
      /routes\.tsx/,
    ],
    [
      "a path under another's wildcard",
      { paths: ['/booking/:id/review'] },
      /\/booking\/\*/,
      /remote\.json/,
    ],
    ["the server's path", { paths: ['/api/page'] }, /서버/, /remote\.json/],
  ])('that needs %s is told what is missing and what to do', (_, options, cause, remedy) => {
    expect(findProblems(build('mf-qna', '1', options), lineup)).toEqual([
      {
        release: 'mf-qna 1',
        cause: expect.stringMatching(cause),
        remedy: expect.stringMatching(remedy),
      },
    ]);
  });

  test('may keep the paths of its own live version', () => {
    expect(blamed(build('mf-packages', 'p2', { paths: ['/packages/:id'] }), lineup)).toEqual([]);
  });

  test("must also suit the shell's canary", () => {
    expect(blamed(tableUser('1'), [slot(shell, { canary: shellWithoutTable })])).toEqual([
      'mf-qna 1',
    ]);
  });
});

describe('a shell', () => {
  const plain = build('mf-qna', 'plain');

  test.each([
    ['live version', slot(tableUser('1')), 'mf-qna 1'],
    ['canary', slot(plain, { canary: tableUser('2') }), 'mf-qna 2'],
    ['rollback target', slot(plain, { previous: tableUser('0') }), 'mf-qna 0 (되돌릴 버전)'],
  ])("is refused if it drops what a remote's %s needs", (_, remote, release) => {
    expect(blamed(shellWithoutTable, [slot(shell), remote])).toEqual([release]);
    expect(blamed(build('shell', 's3'), [slot(shell), remote])).toEqual([]);
  });

  test('is not blamed for a rollback target that already cannot run', () => {
    const lineup = [slot(shellWithoutTable), slot(plain, { previous: tableUser('0') })];
    expect(blamed({ ...shellWithoutTable, version: 's3' }, lineup)).toEqual([]);
  });

  test("may not take a remote's path", () => {
    expect(
      blamed(build('shell', 's2', { paths: ['/mf-qna'] }), [slot(shell), slot(plain)]),
    ).toEqual(['shell s2']);
  });
});

test('two patterns overlap exactly when the router matches some address to both', () => {
  const pattern = fc
    .tuple(fc.array(fc.constantFrom('a', 'A', 'b', ':id'), { maxLength: 3 }), fc.boolean())
    .map(([segments, hasWildcard]) => `/${[...segments, ...(hasWildcard ? ['*'] : [])].join('/')}`);
  const addressesOf = (depth) =>
    depth === 0
      ? ['']
      : ['', ...addressesOf(depth - 1).flatMap((rest) => [`/a${rest}`, `/b${rest}`])];
  const addresses = addressesOf(3).map((address) => address || '/');
  fc.assert(
    fc.property(pattern, pattern, (a, b) => {
      const shared = addresses.some((address) => matchPath(a, address) && matchPath(b, address));
      expect(pathsOverlap(a, b)).toBe(shared);
    }),
    { seed: 4, numRuns: 500 },
  );
});
