import { serveMetrics } from '@workation/api/platform';
import { transform } from 'esbuild';
import fastify from 'fastify';
import { archiveOf, newVisitor, sampleBuild, startReleaseServer } from '../releases.fixture';

const SOURCE = `export function title(booking?: { name: string }): string {
  const prefix = 'a';
  throw new Error(prefix + booking);
}`;
const PASS_CODE = '7'.repeat(40);

let server, site;
beforeAll(async () => {
  ({ site } = server = await startReleaseServer());
  await site.release('shell', '1');
});
afterAll(() => server.stop());

const deployable = async (name) =>
  (await site.ok('GET /api/releases')).deployables.find((other) => other.name === name);

async function report(kind, payload, remoteAddress = '127.0.0.1') {
  const headers = { 'user-agent': 'Mozilla/5.0 (iPhone) Safari/605' };
  const url = `/api/releases/${kind}`;
  return (await server.app.inject({ method: 'POST', url, payload, headers, remoteAddress })).json();
}

/** A new visitor loads a page, and reports as the shell would. */
async function visit(remote, { crashes = false, from, visitor = newVisitor(server.url) } = {}) {
  const { version, ticket } = await visitor.remote(remote);
  await report('uses', { remote, version, ticket }, from);
  if (crashes) await report('errors', { remote, version, ticket, kind: 'crash' }, from);
}

async function withCanary(name) {
  await site.release(name, 'good');
  await site.publish(name, 'new');
  await site.canary(name, 'new', 100);
}

test('a crash is stored with its route, browser, commit and source line, and nothing of the visitor', async () => {
  const options = {
    loader: 'ts',
    minify: true,
    sourcemap: true,
    sourcefile: 'mf-pass/src/title.ts',
  };
  const { code, map } = await transform(SOURCE, options);
  const files = sampleBuild('mf-pass', { script: code, paths: ['/pass/*'], commit: 'abc123' });
  await site.upload(
    'mf-pass',
    '1',
    archiveOf({ ...files, 'private/entry.js.map': map, 'stray.js.map': map }),
  );
  const frame = `${server.url}/remotes/mf-pass/1/entry.js:1:${code.indexOf('new Error') + 1}`;
  const stacks = [
    `Error: 가상 회원\n    at t (${frame})\n    at ${server.url}/pass/${PASS_CODE}:1:1`,
    `t@${frame}\n@${server.url}/pass/${PASS_CODE}:1:1`,
  ];
  for (const stack of stacks) {
    const fault = {
      kind: 'crash',
      message: 'Error: 가상 회원',
      route: `/pass/${PASS_CODE}`,
      stack,
    };
    await report('errors', { remote: 'mf-pass', version: '1', ...fault });
  }

  const place = 'mf-pass/src/title.ts:3:9';
  const { versions } = await deployable('mf-pass');
  expect(versions).toMatchObject([
    {
      commit: 'abc123',
      faults: [{ count: 2, place, stack: [place], route: '/pass/*', browser: 'iPhone · Safari' }],
    },
  ]);
  expect(JSON.stringify(versions)).not.toMatch(/가상|7777/);
  for (const file of ['private/entry.js.map', 'stray.js.map']) {
    expect((await server.anonymous.call(`GET /remotes/mf-pass/1/${file}`)).status).toBe(404);
  }
});

test('a version keeps only its most frequent faults', async () => {
  await site.release('mf-many', '1');
  for (const column of [1, 1, ...Array.from({ length: 12 }, (_, index) => index + 2)]) {
    const stack = `Error\n    at http://site/remotes/mf-many/1/entry.js:1:${column}`;
    await report('errors', { remote: 'mf-many', version: '1', kind: 'crash', stack });
  }
  const [{ faults, crashes }] = (await deployable('mf-many')).versions;
  expect([crashes, faults.length, faults[0].place]).toEqual([14, 10, 'entry.js:1:1']);
});

test('the error rate is the share of page loads that failed, here and in /metrics', async () => {
  await site.release('mf-rate', '1');
  for (const crashes of [true, false, false, false]) await visit('mf-rate', { crashes });
  await report('errors', { remote: 'mf-rate', version: '1', kind: 'crash' });
  expect((await deployable('mf-rate')).versions).toMatchObject([
    { uses: 4, crashes: 2, errorRate: 0.25 },
  ]);

  const scraped = fastify();
  serveMetrics(scraped, server.services, server.pool);
  expect((await scraped.inject('/metrics')).body).toContain(
    'workation_release_error_rate{name="mf-rate",version="1"} 0.25',
  );
});

test('a canary that fails ten visitors stops once, and the operator is mailed', async () => {
  const operator = await server.member('OPERATOR');
  await withCanary('mf-bad');
  const crash = (index) => visit('mf-bad', { crashes: true, from: `203.0.113.${index}` });
  for (let index = 0; index < 9; index++) await crash(index);
  expect((await deployable('mf-bad')).canary).not.toBeNull();

  await Promise.all([crash(9), crash(10), crash(11)]);
  expect(await deployable('mf-bad')).toMatchObject({ live: 'good', canary: null });
  expect(await server.allMailTo(operator.email)).toMatchObject([
    { subject: '[워케이션] mf-bad new 카나리를 자동으로 중단했습니다' },
  ]);
  const [latest] = (await site.ok('GET /api/releases')).history;
  expect(latest).toMatchObject({ action: 'canary-stop', actor: '오류율 자동 감시' });

  await site.canary('mf-bad', 'new', 100);
  await crash(12);
  expect((await deployable('mf-bad')).canary).not.toBeNull();
});

test('forged, replayed and previewed reports, and those of one address, stop no canary', async () => {
  await withCanary('mf-fine');
  const [replayer, previewer] = [newVisitor(server.url), newVisitor(server.url)];
  await previewer.open((await site.preview('mf-fine', 'new')).body.url);
  expect(await previewer.remote('mf-fine')).not.toHaveProperty('ticket');
  const { ticket: another } = (await replayer.page()).shell;

  for (let index = 0; index < 12; index++) {
    const from = `203.0.113.${index}`;
    for (const ticket of [undefined, `visitor${index}.forged`, another]) {
      await report('errors', { remote: 'mf-fine', version: 'new', kind: 'crash', ticket }, from);
    }
    await visit('mf-fine', { crashes: true, from, visitor: replayer });
    await visit('mf-fine', { crashes: true, from: '198.51.100.7' });
  }
  expect((await deployable('mf-fine')).canary).toEqual({ version: 'new', percent: 100 });
});
