import { randomBytes } from 'node:crypto';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { archiveOf, releaseClient, sampleBuild, startReleaseServer } from '../releases.fixture';
import { MAX_UPLOAD_BYTES } from './read-upload';
import { MAX_FILES, MAX_UNPACKED_BYTES } from './unpack';

let server, site;
beforeAll(async () => ({ site } = server = await startReleaseServer()));
afterAll(() => server.stop());

const build = sampleBuild('mf-qna');
const edited = (changes) => archiveOf(sampleBuild('mf-qna', changes));
const get = (path, encoding = 'identity') =>
  fetch(server.url + path, { headers: { 'Accept-Encoding': encoding } });
const everything = async () => [
  await site.ok('GET /api/releases'),
  (await server.services.files.list('')).sort(),
];

async function expectRefusal(send, errorCode, message = /[가-힣]/) {
  const before = await everything();
  expect((await send()).body).toMatchObject({ errorCode, message: expect.stringMatching(message) });
  expect(await everything()).toEqual(before);
}

describe('a published version', () => {
  const script = 'console.log("문의")';
  beforeAll(async () => {
    const files = {
      ...sampleBuild('mf-qna', { script }),
      'entry.js.br': brotliCompressSync(script),
      'entry.js.gz': gzipSync(script),
      './chunks/edited.js': 'new',
      './chunks/edited.js.br': brotliCompressSync('old'),
    };
    expect((await site.upload('mf-qna', '1.0.0', archiveOf(files))).status).toBe(200);
  });

  test('is stored, and is not live', async () => {
    expect(await server.liveVersion('mf-qna')).toBeUndefined();
    const { headers } = await get('/remotes/mf-qna/1.0.0/entry.js?retry=1');
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'text/javascript; charset=utf-8',
      'cache-control': 'public, max-age=31536000, immutable',
      'access-control-allow-origin': '*',
      vary: expect.stringMatching(/accept-encoding/i),
    });
  });

  test.each([
    ['gzip, deflate, br', 'br'],
    ['gzip, br;q=0', 'gzip'],
    ['identity', null],
  ])('answers Accept-Encoding "%s" with %s', async (accepted, encoding) => {
    const response = await get('/remotes/mf-qna/1.0.0/entry.js', accepted);
    expect([response.headers.get('Content-Encoding'), await response.text()]).toEqual([
      encoding,
      script,
    ]);
  });

  test('never serves a compressed copy that differs from its source', async () => {
    expect(await (await get('/remotes/mf-qna/1.0.0/chunks/edited.js', 'br')).text()).toBe('new');
  });

  test.each([
    'mf-qna/1.0.0/missing.js',
    'mf-qna/1.0.0/chunks',
    'mf-qna/1.0.0/..%2Fentry.js',
    'mf-qna/9/entry.js',
    'mf-qna/%00/entry.js',
    'mf-qna',
  ])('has an uncached 404 at /remotes/%s', async (path) => {
    const { status, headers } = await get(`/remotes/${path}`);
    expect([status, headers.get('Cache-Control')]).toEqual([404, 'no-store']);
  });

  test('cannot be published twice', async () => {
    await expectRefusal(() => site.upload('mf-qna', '1.0.0', archiveOf(build)), 'RELEASE-0003');
    expect(await (await get('/remotes/mf-qna/1.0.0/entry.js')).text()).toBe(script);
  });
});

test('of two uploads of one version at once, one is kept whole and the other leaves nothing', async () => {
  const scripts = ['// first', '// second'];
  const replies = await Promise.all(
    scripts.map((script) =>
      site.upload('mf-race', '1', archiveOf(sampleBuild('mf-race', { script }))),
    ),
  );
  const statuses = replies.map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([200, 409]);
  expect(await (await get('/remotes/mf-race/1/entry.js')).text()).toBe(
    scripts[statuses.indexOf(200)],
  );
  expect(await server.services.files.list('releases/mf-race/')).toHaveLength(2);
});

describe('a refused upload changes nothing', () => {
  const manyFiles = () => Array.from({ length: MAX_FILES }, (_, index) => [`${index}.js`, '']);

  test.each([
    ['no body', () => undefined, 'RELEASE-0004', /gzip/],
    ['a truncated archive', () => archiveOf(build).subarray(0, 80), 'RELEASE-0004', /잘렸/],
    ['gzip that holds no tar', () => gzipSync('text '.repeat(500)), 'RELEASE-0004', /tar/],
    ['an archive compressed twice', () => gzipSync(archiveOf(build)), 'RELEASE-0004', /tar/],
    [
      'a tar that ends inside a file',
      () => archiveOf(build, ['a.js', 'x', { size: 9000 }]),
      'RELEASE-0004',
      /잘렸/,
    ],
    ['no manifest', () => archiveOf({ 'entry.js': 'x' }), 'RELEASE-0004', /release\.json/],
    [
      'a manifest with a bad range',
      () => edited({ shared: { react: 'new' } }),
      'RELEASE-0004',
      /needs\.shared\.react/,
    ],
    [
      'a manifest with a bad path',
      () => edited({ paths: ['qna'] }),
      'RELEASE-0004',
      /routes\.0\.path/,
    ],
    ['a missing chunk', () => edited({ files: ['gone.js'] }), 'RELEASE-0004', /gone\.js/],
    ['an empty entry', () => edited({ script: '' }), 'RELEASE-0004', /entry\.js/],
    [
      "another remote's build",
      () => archiveOf(sampleBuild('mf-account')),
      'RELEASE-0004',
      /mf-account/,
    ],
    ['one name twice', () => archiveOf(build, ['entry.js', 'y']), 'RELEASE-0004', /두 번/],
    [
      'a file inside a file',
      () => archiveOf(build, ['entry.js/a.js', 'y']),
      'RELEASE-0004',
      /폴더/,
    ],
    ['a name with a space', () => archiveOf(build, ['a b.js', 'y']), 'RELEASE-0004', /a b\.js/],
    ['too many bytes', () => randomBytes(MAX_UPLOAD_BYTES + 1), 'RELEASE-0005', /32MB/],
    [
      'too many bytes unpacked',
      () => archiveOf(build, ['a.js', Buffer.alloc(MAX_UNPACKED_BYTES)]),
      'RELEASE-0005',
      /96MB/,
    ],
    ['too many files', () => archiveOf(build, ...manyFiles()), 'RELEASE-0005', /5000개/],
    [
      'a name that climbs out',
      () => archiveOf(build, ['a/../../b.js', 'y']),
      'RELEASE-0006',
      /b\.js/,
    ],
    ['an absolute name', () => archiveOf(build, ['/b.js', 'y']), 'RELEASE-0006', /b\.js/],
    ['a name with a backslash', () => archiveOf(build, ['..\\b.js', 'y']), 'RELEASE-0006', /b\.js/],
    [
      'a link',
      () => archiveOf(build, ['b.js', '', { type: 'SymbolicLink', linkpath: '../c.js' }]),
      'RELEASE-0006',
      /링크/,
    ],
  ])('%s', (_, archive, code, message) =>
    expectRefusal(() => site.upload('mf-qna', '2', archive()), code, message),
  );

  test('a version that is no folder name', () =>
    expectRefusal(() => site.upload('mf-qna', '../2', archiveOf(build)), 'COMMON-0002', /버전/));

  test('a wrong token', () =>
    expectRefusal(
      () => releaseClient(server.url, 'wrong').upload('mf-qna', '2', archiveOf(build)),
      'RELEASE-0001',
    ));
});

describe("a team's token", () => {
  const request = { params: { name: 'mf-team' } };
  const issue = async () =>
    releaseClient(server.url, (await site.ok('PUT /api/releases/{name}/token', request)).token);

  test('releases its own remote and nothing else', async () => {
    const team = await issue();
    await team.release('mf-team', '1');
    expect(await server.liveVersion('mf-team')).toBe('1');
    for (const send of [
      () => team.upload('mf-qna', '2', archiveOf(build)),
      () => team.promote('mf-qna', '1.0.0'),
      () => team.canary('mf-qna', '1.0.0', 5),
      () => team.rollback('mf-qna'),
      () => team.preview('mf-qna', '1.0.0'),
      () => team.call('POST /api/releases/prune', { body: { days: 0 } }),
      () => team.call('PUT /api/releases/{name}/token', request),
      () => team.call('DELETE /api/releases/{name}/token', request),
    ]) {
      await expectRefusal(send, 'RELEASE-0002', /mf-team 전용/);
    }
  });

  test('ends when it is replaced or revoked', async () => {
    const [first, second] = [await issue(), await issue()];
    expect((await first.call('GET /api/releases')).status).toBe(401);
    expect((await second.call('GET /api/releases')).status).toBe(200);
    await site.ok('DELETE /api/releases/{name}/token', request);
    expect((await second.call('GET /api/releases')).status).toBe(401);
  });
});
