import path from 'node:path';
import { installBundledReleases } from './install-bundled';
import {
  HOST,
  newVisitor,
  offering,
  sampleBuild,
  startReleaseServer,
  writeBuild,
} from './releases.fixture';

let server, site;
beforeAll(async () => ({ site } = server = await startReleaseServer()));
afterAll(() => server.stop());

const passHours = (hours) =>
  server.travelTo(new Date(server.services.clock.now().getTime() + hours * 3_600_000));
const versionsOf = async (name) =>
  (await site.ok('GET /api/releases')).deployables.find((other) => other.name === name).versions;

describe('the builds that come with the server', () => {
  const liveScript = async (name) =>
    server.anonymous.ok(`GET /remotes/${name}/${await server.liveVersion(name)}/entry.js`);
  const shellWith = (host) => ({ script: `host ${host}`, provides: offering({ [HOST]: host }) });
  const needing = (host) => ({ script: `needs ${host}`, shared: { [HOST]: `^${host}` } });

  async function start(builds) {
    const folders = Object.entries(builds).map(([name, options]) =>
      writeBuild(
        path.join(server.services.settings.DATA_DIR, 'dist', name),
        sampleBuild(name, options),
      ),
    );
    const ready = await Promise.all(folders);
    await Promise.all([1, 2].map(() => installBundledReleases(server.services, ready)));
  }

  test('a site with no shell says so', async () => {
    expect((await server.anonymous.call('GET /')).body).toMatchObject({ errorCode: 'COMMON-0007' });
  });

  test('go live once, however many processes start', async () => {
    await start({ 'mf-qna': needing('1.0.0'), shell: shellWith('1.0.0') });
    await start({ 'mf-qna': needing('1.0.0'), shell: shellWith('1.0.0') });
    expect(await liveScript('mf-qna')).toBe('needs 1.0.0');
    expect((await site.ok('GET /api/releases')).history).toHaveLength(2);
  });

  test('are upgraded together, across a change that neither could make alone', async () => {
    await start({ 'mf-qna': needing('2.0.0'), shell: shellWith('2.0.0') });
    expect([await liveScript('shell'), await liveScript('mf-qna')]).toEqual([
      'host 2.0.0',
      'needs 2.0.0',
    ]);
  });

  test('never undo a rollback or a promotion', async () => {
    const newer = { 'mf-qna': { ...needing('2.0.0'), script: 'newer' }, shell: shellWith('2.0.0') };
    await start(newer);
    await site.rollback('mf-qna');
    await start(newer);
    expect(await liveScript('mf-qna')).toBe('needs 2.0.0');
    await site.release('mf-qna', 'chosen', { shared: { [HOST]: '^2.0.0' } });
    await start({ ...newer, 'mf-qna': { script: 'newest' } });
    expect(await server.liveVersion('mf-qna')).toBe('chosen');
  });

  test('wait if they would break a chosen version, and so do those that need them', async () => {
    await start({ 'mf-new': needing('3.0.0'), 'mf-plain': {}, shell: shellWith('3.0.0') });
    expect(await liveScript('shell')).toBe('host 2.0.0');
    expect(await server.liveVersion('mf-new')).toBeUndefined();
    expect(await server.liveVersion('mf-plain')).toMatch(/^build-/);
  });
});

describe('a preview link', () => {
  const linkTo = async (...request) => (await site.preview(...request)).body.url;
  beforeAll(async () => {
    await site.release('mf-look', '1');
    await site.publish('mf-look', '2');
    await site.publish('mf-unborn', '1');
    await site.publish('shell', 'next');
  });

  test('shows its version to that browser only, adds to other previews, and can be ended', async () => {
    const tester = newVisitor(server.url);
    expect((await tester.open(await linkTo('mf-look', '2'))).headers.get('Location')).toBe(
      '/mf-look',
    );
    const withPath = await tester.open(
      await linkTo('mf-unborn', '1', { path: '/search?destination=강원' }),
    );
    expect(decodeURI(withPath.headers.get('Location'))).toBe('/search?destination=강원');
    await tester.open(await linkTo('shell', 'next'));

    expect(await tester.page()).toMatchObject({
      shell: { version: 'next' },
      previews: { 'mf-look': '2', 'mf-unborn': '1', shell: 'next' },
    });
    expect(await tester.remote('mf-look')).toMatchObject({ version: '2', fallback: null });
    expect((await newVisitor(server.url).remote('mf-look')).version).toBe('1');
    await tester.open('/releases/preview/end');
    expect((await tester.page()).previews).toEqual({});
  });

  test('stops working when it expires or is altered', async () => {
    const link = await linkTo('mf-look', '2', { hours: 1 });
    const tester = newVisitor(server.url);
    expect((await tester.open(link.slice(0, -4))).status).toBe(400);
    await tester.open(link);
    await passHours(2);
    expect((await tester.remote('mf-look')).version).toBe('1');
    expect(await (await tester.open(link)).text()).toMatch(/만료/);
  });

  test.each(['//example.com', 'https://example.com', '/\\example.com'])(
    'cannot lead to %s',
    async (path) => {
      expect((await site.preview('mf-look', '2', { path })).status).toBe(400);
    },
  );
});

test('pruning spares what is in service, recently used or previewed, and keeps the name taken', async () => {
  const prune = async (options) => {
    const { pruned } = await site.ok('POST /api/releases/prune', {
      body: { name: 'mf-old', ...options },
    });
    return pruned.map(({ version }) => version);
  };
  for (const version of ['1', '2']) await site.release('mf-old', version);
  for (const version of ['canary', 'previewed', 'unused']) await site.publish('mf-old', version);
  await passHours(15 * 24);
  for (const version of ['3', '4']) await site.release('mf-old', version);
  await site.canary('mf-old', 'canary', 5);
  await site.preview('mf-old', 'previewed');

  expect(await prune({ dryRun: true })).toEqual(['1', 'unused']);
  expect(await prune()).toEqual(['1', 'unused']);
  expect(await prune({ days: 0 })).toEqual(['2']);
  expect((await versionsOf('mf-old')).map(({ version }) => version)).toEqual([
    '4',
    '3',
    'previewed',
    'canary',
  ]);
  expect(await server.services.files.list('releases/mf-old/')).toHaveLength(4 * 2);
  expect((await server.anonymous.call('GET /remotes/mf-old/1/entry.js')).status).toBe(404);
  await expect(site.publish('mf-old', '1')).rejects.toThrow('RELEASE-0003');
  await site.rollback('mf-old');
  expect((await site.rollback('mf-old')).body).toMatchObject({ live: '3', rollbackTarget: null });
});

test("browsers' reports are counted by version and kind, without secrets", async () => {
  await site.release('mf-ill', '1');
  const report = (version, kind, message) =>
    server.anonymous.ok('POST /api/releases/errors', {
      body: { remote: 'mf-ill', version, kind, message },
    });
  await Promise.all([report('1', 'load'), report('1', 'load', 'x'.repeat(5000))]);
  await report('1', 'crash', `at /qrcode/${'7'.repeat(40)} /verify?token=abc a@example.com\u0000`);
  expect(await report('9', 'load')).toEqual({ counted: false });
  expect(await versionsOf('mf-ill')).toMatchObject([
    { loadFailures: 2, crashes: 1, lastError: { message: 'at /qrcode/… /verify …' } },
  ]);
});

test("an operator's promotion is in the history and the audit log", async () => {
  const operator = await server.member('OPERATOR');
  await site.publish('mf-staff', '1');
  await operator.ok('POST /api/console/releases/{name}/promote', {
    params: { name: 'mf-staff' },
    body: { version: '1' },
  });
  const [latest] = (await operator.ok('GET /api/console/releases')).history;
  expect(latest).toMatchObject({
    name: 'mf-staff',
    action: 'promote',
    actor: '시험 회원',
  });
  const audited = await server.services.db
    .selectFrom('auditLog')
    .selectAll()
    .where('actorId', '=', operator.id)
    .execute();
  expect(audited).toMatchObject([{ action: '릴리스 반영', target: 'mf-staff 1' }]);
});
