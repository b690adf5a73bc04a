import { buildApp } from '../app';
import { startTestServer } from '../testing/test-server';
import { platformArea } from './area';
import { clientOf } from './client-address';

const CALLS_PER_MINUTE = 100;
let server;
let secondProcess;

beforeAll(async () => {
  const env = {
    RATE_LIMIT: 'on',
    API_CALLS_PER_MINUTE: `${CALLS_PER_MINUTE}`,
    TRUST_PROXY: 'loopback',
  };
  server = await startTestServer({ env });
  secondProcess = await buildApp({ ...server.services, areas: [platformArea] });
});
afterAll(async () => {
  await secondProcess.close();
  await server.stop();
});

const call = (app, forwardedFor, remoteAddress = '127.0.0.1') =>
  app.inject({ url: '/api/site', remoteAddress, headers: { 'X-Forwarded-For': forwardedFor } });

async function statusesOf(count, send) {
  const statuses = [];
  for (let index = 0; index < count; index++) statuses.push((await send(index)).statusCode);
  return statuses;
}

test('two processes share one limit for each client behind the proxy', async () => {
  const apps = [server.app, secondProcess];
  const statuses = await statusesOf(160, (index) => call(apps[index % 2], '192.0.2.1'));
  expect(statuses.indexOf(429)).toBeGreaterThanOrEqual(CALLS_PER_MINUTE);
  expect(statuses.slice(-2)).toEqual([429, 429]);

  const refusal = await call(server.app, '192.0.2.1');
  expect(refusal.json().message).toMatch(/\d+초 후/);
  expect(Number(refusal.headers['retry-after'])).toBeGreaterThan(0);
  expect((await call(server.app, '192.0.2.2')).statusCode).toBe(200);

  await server.travelTo(new Date(server.services.clock.now().getTime() + 61_000));
  expect((await call(server.app, '192.0.2.1')).statusCode).toBe(200);
});

test('a client that is no proxy of ours cannot rename itself', async () => {
  const statuses = await statusesOf(121, (n) => call(server.app, `192.0.2.${n}`, '198.51.100.7'));
  expect(statuses.at(-1)).toBe(429);
});

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:db8::1', '2001:db8:0:0::/64'],
  ['2001:0DB8:0:0:ffff::2', '2001:db8:0:0::/64'],
  ['2001:db8::7:1:2:3:4', '2001:db8:0:7::/64'],
])('%s counts as %s', (ip, client) => expect(clientOf(ip)).toBe(client));
