import { startSession } from '@workation/api/auth';
import { startTestServer } from '@workation/api/testing/test-server';
import { pageArea } from '../page';
import { releasesArea } from '../releases';
import { SITE_TOKEN, archiveOf, releaseClient, sampleBuild } from '../releases/releases.fixture';
import { RENDER_LIMITS } from './renderers';

const RENDERER = 'private/renderer.js';
const SHELL = 'exports.modules = {}; exports.draw = (order, routes) => `<main>${routes}</main>`';
const page = (expression) => `return { html: draw(order, ${expression}), queries: [], facts: {} };`;

let server;
let site;

async function release(name, code, route = {}) {
  const routes = name === 'shell' ? [] : [{ path: `/${name}`, access: 'public', title: name }];
  const build = sampleBuild(name, {
    renderer: code && RENDERER,
    routes: routes.map((plain) => ({ ...plain, render: Boolean(code), ...route })),
  });
  const files = code ? { ...build, [RENDERER]: code } : build;
  expect((await site.upload(name, '1', archiveOf(files))).status).toBe(200);
  expect((await site.promote(name, '1')).status).toBe(200);
}

const rendering = (body) => `exports.render = async (order, draw) => { ${body} }`;

async function open(path, headers) {
  const response = await fetch(server.url + path, { headers });
  const html = await response.text();
  return { status: response.status, html, content: html.match(/<main>(.*)<\/main>/)?.[1] };
}

beforeAll(async () => {
  // Patient enough that no machine's speed decides a test.
  const limits = { ...RENDER_LIMITS, patienceMs: 30_000, timeMs: 5000 };
  server = await startTestServer({
    env: { RELEASE_TOKEN: SITE_TOKEN },
    extraAreas: [releasesArea, pageArea({}, limits)],
  });
  site = releaseClient(server.url, SITE_TOKEN);
  await release('shell', SHELL);
  await release('mf-sound', rendering(`globalThis.turns ??= 0; ${page('++turns')}`));
});
afterAll(() => server.stop());

test.each([
  ['throws', rendering('throw new Error("no")')],
  ['will not load', 'this is no script'],
  ['answers nonsense', rendering('return { html: 7 }')],
  ['asks for ever', rendering('return { wanted: ["/api/site"] }')],
  ['asks outside the API', rendering('return { wanted: ["/api/../metrics"] }')],
  ['exits', rendering('process.exit(1)')],
  ['loops', rendering('for (;;);')],
  ['eats the heap', rendering('for (const all = []; ; ) all.push(Array(1000).fill(all.length));')],
])('a release that %s is left to the browser, and no other page notices', async (kind, code) => {
  const name = `mf-${kind.toLowerCase().replaceAll(' ', '-')}`;
  await release(name, code);
  const before = Number((await open('/mf-sound')).content);

  const [faulty, meanwhile] = await Promise.all([open(`/${name}`), open('/mf-sound')]);
  expect(faulty).toMatchObject({ status: 200, content: undefined });
  expect(faulty.html).toContain('<script id="boot"');
  // The count goes on, so the sound release's thread was not even restarted.
  expect([meanwhile.content, (await open('/mf-sound')).content].map(Number)).toEqual([
    before + 1,
    before + 2,
  ]);
});

test('a release that fills buffers costs the render process, and is then not tried again', async () => {
  const filling = 'for (const all = []; ; ) all.push(Buffer.alloc(1e6, 1));';
  await release('mf-buffers', rendering(filling));
  expect(await open('/mf-buffers')).toMatchObject({ status: 200, content: undefined });
  expect((await open('/mf-sound')).content).toBe('1');

  expect(await open('/mf-buffers')).toMatchObject({ status: 200, content: undefined });
  expect((await open('/mf-sound')).content).toBe('2');
});

test('a renderer has no settings, no files and no fetch', async () => {
  const probe = `let file = 'read';
    try { process.getBuiltinModule('fs').readFileSync(process.execPath); } catch (error) { file = error.code; }
    ${page('[Object.keys(process.env).length, file, typeof fetch]')}`;
  await release('mf-probe', rendering(probe));
  expect((await open('/mf-probe')).content).toBe('0,ERR_ACCESS_DENIED,undefined');
});

test("its calls are a visitor's, whoever asks for the page", async () => {
  const path = '/api/auth/userInfo';
  const asking = `const reply = order.replies['${path}'];
    if (!reply) return { wanted: ['${path}'] };
    ${page('reply.status')}`;
  await release('mf-asking', rendering(asking));
  const { id } = await server.member();
  const { accessToken } = await startSession(server.services, server.services.db, id, 'test');
  const headers = { Authorization: `Bearer ${accessToken}` };
  expect((await open(path, headers)).status).toBe(200);
  expect((await open('/mf-asking', headers)).content).toBe('401');
});

test('a release without a renderer keeps its link preview, and gains the 404', async () => {
  const operator = await server.member('OPERATOR');
  const { id } = await operator.ok('POST /api/console/notices', {
    body: { title: '봄 소식', content: '내용', pinned: false, published: true },
  });
  const route = { path: '/old/:id', data: ['/api/notice/:id'], preview: { title: 'title' } };
  await release('mf-old', undefined, route);
  expect((await open(`/old/${id}`)).html).toContain('property="og:title" content="봄 소식"');
  expect((await open('/old/999')).status).toBe(404);
});
