import fc from 'fast-check';
import { matchPath } from 'react-router-dom';
import { currentDocument, operationsOf } from '../../api-shapes';
import { HOST, offering, sampleBuild } from '../releases.fixture';
import { findProblems } from './gate';
import { pathsOverlap } from './paths';
import { FIRST_THEME } from './shell-needs';
import { servingWarnings } from './warnings';

const IN_ENGLISH = expect.stringMatching(/^[ -~]+\.$/);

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

test('a release that books without a quote passes, and is warned of while it serves', () => {
  const books = ['POST /api/booking/{packageId}'];
  const multiplying = build('mf-packages', 'old', { operations: books });
  const quoting = build('mf-packages', 'new', {
    operations: [...books, 'POST /api/package/{packageId}/quote'],
  });
  const warned = (lineup) => servingWarnings(lineup, 'mf-packages').map(({ release }) => release);

  expect(findProblems(multiplying, [slot(shell)])).toEqual([]);
  expect(warned([slot(shell), slot(multiplying)])).toEqual(['mf-packages old']);
  expect(warned([slot(shell), slot(quoting, { previous: multiplying })])).toEqual([]);
});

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
      /routes\.tsx/,
    ],
    ["the server's path", { paths: ['/api/page'] }, /서버/, /routes\.tsx/],
  ])('that needs %s is told what is missing and what to do', (_, options, cause, remedy) => {
    expect(findProblems(build('mf-qna', '1', options), lineup)).toEqual([
      {
        release: 'mf-qna 1',
        cause: expect.stringMatching(cause),
        remedy: expect.stringMatching(remedy),
        english: { release: 'mf-qna 1', cause: IN_ENGLISH, remedy: IN_ENGLISH },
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

const needing = (name, needs, more) =>
  build(name, '1', { needs: { shared: {}, operations: [], ...needs }, ...more });
const causes = (candidate, lineup) =>
  findProblems(candidate, lineup).map(({ english }) => `${english.release}: ${english.cause}`);

describe("the API's shapes", () => {
  const OPERATION = 'POST /api/qna';
  const schemaIn = ({ content }) => Object.values(content)[0].schema;
  function builtAgainst(change) {
    const shape = operationsOf(currentDocument()).get(OPERATION);
    change(schemaIn(shape.requestBody), schemaIn(shape.responses[200]));
    return causes(
      needing('mf-qna', { operations: [OPERATION], shapes: { [OPERATION]: shape } }),
      [],
    );
  }

  test('may be the same, or have grown since the build', () => {
    expect(builtAgainst(() => undefined)).toEqual([]);
    expect(builtAgainst((_, reply) => delete reply.properties.textVersion)).toEqual([]);
  });

  test.each([
    ['reply.priority is gone', (_, reply) => (reply.properties.priority = { type: 'string' })],
    ['reply.id may now be integer', (_, reply) => (reply.properties.id = { type: 'string' })],
    ['body.urgent is gone', (request) => (request.properties.urgent = { type: 'boolean' })],
    ['body.questionTitle is now required', (request) => (request.required = [])],
  ])('are refused when %s', (cause, change) => {
    expect(builtAgainst(change)).toEqual([expect.stringContaining(cause)]);
  });
});

describe('theme variables', () => {
  const shellWith = (theme) => build('shell', 's2', { theme });
  const user = needing('mf-qna', { theme: ['--color-brand', '--color-sale'] });

  test('must be in the shell, whichever is promoted', () => {
    const refused = [expect.stringMatching(/^mf-qna 1: .*variable --color-sale, which shell s/)];
    expect(causes(user, [slot(shell)])).toEqual(refused);
    expect(causes(shellWith(FIRST_THEME), [slot(user)])).toEqual(refused);
    expect(causes(user, [slot(shellWith(user.manifest.needs.theme))])).toEqual([]);
  });

  test('of the first release stay for a remote that names none', () => {
    const lineup = [slot(build('mf-qna', 'old'))];
    expect(causes(shellWith(FIRST_THEME.slice(1)), lineup)).toEqual([
      expect.stringContaining('--color-brand,'),
    ]);
  });
});

describe('a slot', () => {
  const SLOT = 'mf-packages.detail';
  const owner = (slots) => build('mf-packages', 'p1', { slots });
  const guest = needing('mf-reviews', {
    slots: { [SLOT]: ['packageId', 'region'], 'frame.mypage': [] },
  });

  test.each([
    ['is missing', {}, `mf-reviews 1: mf-packages p1 has no slot ${SLOT}.`],
    [
      'lacks a prop',
      { [SLOT]: ['packageId'] },
      `mf-reviews 1: The slot ${SLOT} of mf-packages p1 does not give region.`,
    ],
  ])('that %s is refused from either side', (_, slots, cause) => {
    expect(causes(guest, [slot(owner(slots))])).toEqual([cause]);
    expect(causes(owner(slots), [slot(guest)])).toEqual([cause]);
  });

  test.each([
    ['has more props', { [SLOT]: ['name', 'packageId', 'region'] }],
    ['is on a page from before slots', undefined],
  ])('that %s passes', (_, slots) => {
    expect([
      ...causes(guest, [slot(owner(slots))]),
      ...causes(owner(slots), [slot(guest)]),
    ]).toEqual([]);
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
