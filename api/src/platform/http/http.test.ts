import { request as httpRequest } from 'node:http';
import { operations } from '@workation/shared/contracts/operations';
import { startTestServer } from '../../testing/test-server';
import { createLog } from '../log';

const PARTNER = 'https://partner.example.com';
const logLines = [];
let server;
let slowCall;

const troubleArea = {
  name: 'trouble',
  plainRoutes(app, { db }) {
    app.get('/trouble/:what', async ({ params }) => {
      if (params.what === 'outage') throw Object.assign(new Error('gone'), { code: '57P01' });
      await db.selectFrom('members').selectAll().where('id', '=', params.what).execute();
    });
    app.get('/slow', () => new Promise((resolve) => slowCall(resolve)));
  },
};

beforeAll(async () => {
  server = await startTestServer({
    env: { CORS_ORIGINS: PARTNER },
    extraAreas: [troubleArea],
    log: createLog('info', { write: (line) => logLines.push(JSON.parse(line)) }),
  });
});
afterAll(() => server.stop());

const get = (path, headers) => fetch(server.url + path, { headers });
const logIn = (content, type = 'application/json') =>
  server.anonymous.call('POST /api/auth/login', { rawBody: { type, content } });

test('replies carry security headers', async () => {
  const { headers } = await get('/api/site');
  expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
  expect(headers.get('Content-Security-Policy')).toContain("frame-ancestors 'none'");
  expect(headers.get('Cache-Control')).toBe('no-store');
});

test('only listed origins may call with credentials and read our headers', async () => {
  const preflight = await fetch(`${server.url}/api/qna/1`, {
    method: 'OPTIONS',
    headers: { Origin: PARTNER, 'Access-Control-Request-Method': 'DELETE' },
  });
  expect(preflight.headers.get('Access-Control-Allow-Methods')).toMatch(/PUT.*DELETE/);
  const { headers } = await get('/api/auth/userInfo', { Origin: PARTNER });
  expect(headers.get('Access-Control-Allow-Origin')).toBe(PARTNER);
  expect(headers.get('Access-Control-Allow-Credentials')).toBe('true');
  expect(headers.get('Access-Control-Expose-Headers')).toMatch(/Authorization.*Message/);
  const stranger = await get('/api/site', { Origin: 'https://stranger.example.com' });
  expect(stranger.headers.get('Access-Control-Allow-Origin')).toBeNull();
});

test('the API describes every operation, as a page only to a browser', async () => {
  const document = await (await get('/api/docs')).json();
  const described = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(described.sort()).toEqual(Object.keys(operations).sort());
  expect(await (await get('/api/docs/json')).json()).toEqual(document);
  expect(await (await get('/api/docs', { Accept: 'text/html' })).text()).toContain('swagger-ui');
});

test('a body past the size or nesting limit is refused, with the limit', async () => {
  expect(await logIn(`"${'x'.repeat(8_000_000)}"`)).toMatchObject({
    status: 413,
    body: { message: expect.stringContaining('1MB') },
  });
  expect((await logIn('['.repeat(33) + ']'.repeat(33))).body.message).toContain('32단계');
  const bracketsInText = { userId: 'a@example.com', userPwd: `\\"${'['.repeat(40)}` };
  expect((await logIn(JSON.stringify(bracketsInText))).body.errorCode).toBe('AUTH-0003');
});

test.each([
  ['an unknown call', '/api/nothing', {}, 404, 'COMMON-0004'],
  ['a broken escape', '/api/qna/%E0%A4%A', {}, 400, 'COMMON-0008'],
  ['oversized headers', '/api/site', { Filler: 'x'.repeat(20_000) }, 413, 'COMMON-0006'],
  ['a database outage', '/trouble/outage', {}, 503, 'COMMON-0007'],
])('%s gets a code and a Korean message', async (_, path, headers, status, code) => {
  const response = await get(path, headers);
  expect([response.status, response.headers.get('Message')]).toEqual([status, code]);
  expect((await response.json()).message).toMatch(/[가-힣]/);
});

test('logs join on the request id and hold nothing that a user sent', async () => {
  const passCode = '1234567890'.repeat(4);
  await get(`/api/qr?code=${passCode}`, { Authorization: 'Bearer secret-token' });
  const response = await get('/trouble/김회원 guest@example.com', {
    'X-Request-Id': 'from-proxy-1',
  });
  expect(await response.json()).toEqual({ errorCode: 'COMMON-0001', message: expect.any(String) });
  expect(response.headers.get('X-Request-Id')).toBe('from-proxy-1');
  await get('/livez');

  expect(logLines.filter(({ requestId }) => requestId === 'from-proxy-1')).toMatchObject([
    { level: 'error', err: { code: '22P02' } },
    { level: 'info', route: '/trouble/:what', status: 500 },
  ]);
  expect(JSON.stringify(logLines)).not.toMatch(/1234567890|secret-token|guest@|김회원/);
});

test('closing finishes the request in flight, and waits for no idle connection', async () => {
  const idle = httpRequest(`${server.url}/livez`).on('error', () => undefined);
  const arrived = new Promise((resolve) => (slowCall = resolve));
  const response = get('/slow');
  const answer = await arrived;
  const closed = server.app.close();
  answer('done');
  expect(await (await response).text()).toBe('done');
  await closed;
  idle.destroy();
});
