import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { jest } from '@jest/globals';
import { freePort } from '@workation/api/testing/free-port';
import { currentDocument } from '@workation/gateway/api-shapes';
import { installBundledReleases } from '@workation/gateway/releases';
import {
  SITE_TOKEN,
  newVisitor,
  sampleBuild,
  startReleaseServer,
  writeBuild,
} from '../../../gateway/src/releases/releases.fixture';
import { releaseCommand } from './release-command';
import { ReleaseError } from './release-error';

const KOREAN = /[가-힣]/;

let server;
beforeAll(async () => (server = await startReleaseServer()));
beforeEach(() =>
  Object.assign(process.env, { RELEASE_TOKEN: SITE_TOKEN, RELEASE_URL: server.url }),
);
afterEach(() => jest.restoreAllMocks());
afterAll(() => server.stop());

const scratch = (name) => path.join(server.services.settings.DATA_DIR, 'scratch', name);
const dist = (name, options) =>
  writeBuild(scratch(name), { ...sampleBuild(name, options), 'a/b.css': 'b', '.env': 'x' });

/** What the command prints. */
async function release(...words) {
  const lines = [];
  for (const stream of ['log', 'error'])
    jest.spyOn(console, stream).mockImplementation((line) => lines.push(line));
  await releaseCommand().parseAsync(words, { from: 'user' });
  // JSON is the API's own data.
  if (!words.includes('--json')) expect(lines.join()).not.toMatch(KOREAN);
  return lines.join('\n');
}

/** The message with which the command fails. */
async function failure(...words) {
  const error = await release(...words).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ReleaseError);
  expect(error.message).not.toMatch(KOREAN);
  return error.message;
}

test('a team publishes, previews, tries, promotes, rolls back and prunes with its own token', async () => {
  process.env.RELEASE_TOKEN = await release('token', 'mf-qna');
  for (const version of ['1.0.0', '1.1.0']) {
    const folder = await dist('mf-qna', { script: version });
    expect(await release('publish', folder, '--version', version, '--url', `${server.url}/`)).toBe(
      `Published mf-qna ${version} (3 files). It is not live yet.`,
    );
  }
  expect(await release('promote', 'mf-qna', '1.0.0')).toBe('mf-qna: 1.0.0 is live.');
  const link = await release('preview', 'mf-qna', '1.1.0', '--path', '/qna/list', '--hours', '2');
  expect((await newVisitor(server.url).open(link)).headers.get('Location')).toBe('/qna/list');
  expect(await release('canary', 'mf-qna', '1.1.0', '10%')).toMatch('10% of visitors get 1.1.0');
  expect(await release('list')).toMatch(/mf-qna +1\.1\.0 +canary 10%.*\nmf-qna +1\.0\.0 +live/);
  expect(await release('promote', 'mf-qna', '1.1.0')).toMatch('a rollback returns to 1.0.0');
  expect(await release('rollback', 'mf-qna')).toBe('mf-qna: 1.0.0 is live.');
  expect(JSON.parse(await release('list', 'mf-qna', '--json'))).toMatchObject([{ live: '1.0.0' }]);

  await server.travelTo('2027-04-01T00:00:00Z');
  expect(await release('prune', 'mf-qna', '--days', '30')).toBe('Nothing to prune.');
  expect(await release('prune', 'mf-qna')).toBe('Pruned mf-qna 1.1.0');
  expect(await failure('promote', 'shell', '1')).toMatch(/^RELEASE-0002/);
});

test('deploy is safe to repeat, even after a rollback', async () => {
  await release('deploy', await dist('mf-job', { script: 'good' }), '--wait', '5');
  const good = await server.liveVersion('mf-job');
  const bad = await dist('mf-job', { script: 'bad' });
  await release('deploy', bad);
  expect(await server.liveVersion('mf-job')).not.toBe(good);
  await release('rollback', 'mf-job');
  expect(await release('deploy', bad)).toMatch('nothing changed');
  expect(await server.liveVersion('mf-job')).toBe(good);
});

test('the gate names the cause and the remedy at each step', async () => {
  const folder = await dist('mf-ahead', { operations: ['GET /api/future'] });
  const reason = /GET \/api\/future.*\n {2}→ Deploy an API/;
  expect(await failure('check', folder)).toMatch(reason);
  expect(await release('publish', folder, '--version', '1')).toMatch(reason);
  expect(await failure('promote', 'mf-ahead', '1')).toMatch(reason);
  expect(await release('check', await dist('mf-fine'))).toMatch('can go live');
});

test('retire takes a remote off the site until someone promotes it', async () => {
  const folder = await dist('mf-gone');
  await release('deploy', folder);
  const version = await server.liveVersion('mf-gone');
  for (let times = 0; times < 2; times++)
    expect(await release('retire', 'mf-gone')).toMatch('is off the site');
  await release('deploy', folder);
  await installBundledReleases(server.services, [folder]);
  expect(await server.liveVersion('mf-gone')).toBeUndefined();

  await release('promote', 'mf-gone', version);
  expect(await server.liveVersion('mf-gone')).toBe(version);
  expect(await failure('retire', 'shell')).toMatch(/^RELEASE-0012.*roll it back/);
  expect(await failure('retire', 'mf-typo')).toMatch('has never been live');
});

test('local links one browser to a development server on loopback, in demo mode only', async () => {
  const origin = 'http://127.0.0.1:4000';
  const link = await release('local', 'mf-qna', `${origin}/`);
  const developer = newVisitor(server.url);
  await developer.open(link);
  expect((await developer.page()).locals).toEqual({ 'mf-qna': origin });
  expect((await newVisitor(server.url).page()).locals).toEqual({});
  for (const other of [
    'http://example.com:4000',
    'http://127.0.0.1:1@example.com',
    'http://127.0.0.1.example.com:1',
  ]) {
    expect(await failure('local', 'mf-qna', other)).toMatch('must be on loopback');
  }

  jest.replaceProperty(server.services.settings, 'WORKATION_MODE', 'production');
  expect(await failure('local', 'mf-qna', origin)).toMatch(/^RELEASE-0013/);
  expect((await developer.page()).locals).toEqual({});
});

async function documentWith(change) {
  const document = currentDocument();
  change(document.paths);
  await writeBuild(scratch('api'), { 'openapi.json': JSON.stringify(document) });
  return scratch('api/openapi.json');
}

const replyOf = (paths, address) =>
  paths[address].get.responses[200].content['application/json'].schema;

test('check refuses an API that would break a live version or its rollback target, and no other', async () => {
  await server.site.release('mf-caller', 'old', { operations: ['GET /api/site'] });
  await server.site.release('mf-caller', 'new', { operations: ['GET /api/auth/userInfo'] });
  expect(await release('check')).toBe("This copy's API can go live.");

  const unused = await documentWith((paths) => delete paths['/api/auth/logout']);
  expect(await release('check', '--api', unused)).toMatch('can go live');
  const breaking = await documentWith((paths) => {
    delete paths['/api/site'];
    delete replyOf(paths, '/api/auth/userInfo').properties.name;
  });
  const message = await failure('check', '--api', breaking);
  expect(message).toMatch('mf-caller old: GET /api/site: the operation is missing.');
  expect(message).toMatch('mf-caller new: GET /api/auth/userInfo: reply.name is gone.');
});

test('openapi overwrites a document that it would break only when told to', async () => {
  const file = await documentWith((paths) => (replyOf(paths, '/api/site').properties.old = {}));
  const before = await readFile(file, 'utf8');
  expect(await failure('openapi', file)).toMatch('GET /api/site: reply.old is gone');
  expect(await readFile(file, 'utf8')).toBe(before);
  await release('openapi', file, '--accept-breaking');
  expect(JSON.parse(await readFile(file, 'utf8'))).toEqual(currentDocument());
});

test('each mistake gets one sentence that says what to do', async () => {
  const folder = await dist('mf-slip');
  await writeFile(path.join(folder, 'release.json'), '{');
  expect(await failure('publish', folder)).toMatch('npm run build');
  expect(await failure('list', '--url', 'example')).toMatch('--url must be');
  expect(await failure('list', '--url', `http://127.0.0.1:${await freePort()}`)).toMatch(
    'did not answer',
  );
  expect(await failure('canary', 'mf-qna', '1.0.0', 'half')).toMatch('from 0 to 100');
  expect(await failure('promote', 'qna', '1')).toMatch('starts with mf-');
  expect(await failure('promote', 'mf-qna', '9')).toMatch('mf-qna 9 was never published');
  expect(await failure('rollback', 'mf-qna')).toMatch('no earlier version');
  expect(await failure('preview', 'mf-qna', '1.0.0', '--hours', '0')).toMatch('--hours must');
  expect(await failure('token', 'mf-none', '--revoke')).toMatch('mf-none has no token');
  process.env.RELEASE_TOKEN = 'wrong';
  expect(await failure('list')).toMatch(/^RELEASE-0001.*RELEASE_TOKEN/);
  process.env.RELEASE_TOKEN = '';
  expect(await failure('list')).toMatch('Set RELEASE_TOKEN');
});
