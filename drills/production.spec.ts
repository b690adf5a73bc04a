import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from '@playwright/test';
import { open } from '../e2e/support/fixtures';
import { PASSWORD } from '../e2e/support/site';
import { SHUT_DOWN, query } from './support/postgres.js';
import { startTopology } from './support/topology';
import { createTrader, expectExactly, openShop, pdfOf } from './support/trade';

const METRICS_TOKEN = 'metrics-token-of-the-drill';
const CALLS_PER_MINUTE = 400;
let site;

test.beforeAll(async () => {
  site = await startTopology({ METRICS_TOKEN, API_CALLS_PER_MINUTE: CALLS_PER_MINUTE });
});
test.afterAll(() => site?.stop());

const statusOf = async (url, headers) => (await fetch(url, { headers })).status;
const logs = () => site.servers.map((server) => server.output()).join('');

test('two processes that start at once migrate once, and serve no demo', async () => {
  expect(logs().match(/database migrated/g)).toHaveLength(1);
  expect((await site.anonymous.ok('GET /api/site')).demo).toBe(false);
  expect((await site.anonymous.call('PUT /demo/clock', { body: { now: null } })).status).toBe(404);
  expect(await statusOf(`${site.url}/demo/mail.json`)).toBe(404);
  const scenario = { body: { remote: 'mf-qna', role: 'operator', scenario: 'typical' } };
  expect((await site.anonymous.call('POST /demo/scenario', scenario)).status).toBe(404);
  expect(await statusOf(`${site.url}/api/package`, { 'X-Demo-Scenario': 'server-error' })).toBe(
    200,
  );
});

test('logs are JSON with request ids and nothing private, and metrics need their token', async () => {
  const member = await site.newMember('private@example.com');
  const { operator, settings } = site;
  const trade = await createTrader({ operator, shop: await openShop(operator) }).trade(member);
  await expectExactly(member, [trade]);
  const { qrCode } = await member.ok('GET /api/booking/{id}', { params: trade });
  await fetch(`${site.url}/qrcode/${qrCode}`);
  const { headers } = await member.call('GET /api/qr', { query: { code: qrCode } });

  await expect.poll(logs).toContain(headers.get('X-Request-Id'));
  for (const line of logs().trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('time');
  const { WORKATION_SECRET, S3_SECRET_ACCESS_KEY } = settings;
  const secrets = [qrCode, member.accessToken, PASSWORD, WORKATION_SECRET, S3_SECRET_ACCESS_KEY];
  for (const secret of [...secrets, 'private@', 'token=']) expect(logs()).not.toContain(secret);

  expect(await statusOf(`${site.url}/metrics`)).toBe(403);
  const scrape = await fetch(`${site.url}/metrics`, {
    headers: { Authorization: `Bearer ${METRICS_TOKEN}` },
  });
  expect(await scrape.text()).toMatch(
    /workation_http_request_duration_seconds_count\{.*route="\/api\//,
  );
});

test('both processes count one limit for the real client behind nginx', async () => {
  async function callFrom(localAddress, claimed) {
    const options = { localAddress, agent: false, headers: { 'X-Forwarded-For': claimed } };
    const [response] = await once(httpRequest(`${site.url}/api/site`, options).end(), 'response');
    return response.resume().statusCode;
  }
  let calls = 0;
  while ((await callFrom('127.0.0.2', `192.0.2.${calls % 250}`)) === 200) {
    // With a limit for each process, the client would get twice as many.
    expect(++calls).toBeLessThan(CALLS_PER_MINUTE * 1.2);
  }
  expect(calls).toBeGreaterThanOrEqual(CALLS_PER_MINUTE);
  expect(await callFrom('127.0.0.3', '127.0.0.2')).toBe(200);
});

test('while the database is down, pages load and the API answers 503 in Korean', async ({
  page,
}) => {
  await site.postgres.stop(SHUT_DOWN);
  try {
    await open(page, `${site.url}/login`);
    await expect(page.getByRole('heading', { level: 1 })).toContainText('로그인');
    for (const reply of [
      await site.anonymous.call('GET /api/package'),
      await site.operator.call('GET /api/booking'),
    ]) {
      expect(reply).toMatchObject({
        status: 503,
        body: { message: expect.stringContaining('잠시') },
      });
    }
    for (const { url } of site.servers) {
      const statuses = ['/livez', '/packages/1', '/healthz'].map((path) => statusOf(url + path));
      expect(await Promise.all(statuses)).toEqual([200, 200, 503]);
    }
  } finally {
    await site.postgres.start();
  }
  for (const { url } of site.servers)
    await expect.poll(() => statusOf(`${url}/api/package`)).toBe(200);
});

test('while SMTP is down mail waits, and then arrives once, even if its process has gone', async () => {
  const userId = 'patient@example.com';
  const [queuing] = site.servers;
  await site.smtp.stop();
  const body = JSON.stringify({ userId, userPwd: PASSWORD, name: '회원' });
  const headers = { 'Content-Type': 'application/json' };
  expect(
    (await fetch(`${queuing.url}/api/auth/join`, { method: 'POST', headers, body })).status,
  ).toBe(200);
  const job = `select state from pgboss.job where data ->> 'to' = $1`;
  const state = async () => (await query(site.settings.DATABASE_URL, job, [userId]))[0].state;
  await expect.poll(state).toBe('retry');

  await queuing.stop();
  await site.smtp.start();
  await expect.poll(state).toBe('completed');
  expect(site.smtp.mails.filter(({ to }) => to === userId)).toHaveLength(1);
  await queuing.start();
});

test('the two processes share the sweeps, which run once a minute by themselves', async () => {
  const sweeps = `select count(*)::integer as runs from pgboss.job
    where name = 'sweeps' and state = 'completed' group by date_trunc('minute', created_on)`;
  const minutes = () => query(site.settings.DATABASE_URL, sweeps);
  await expect.poll(async () => (await minutes()).length, { timeout: 150_000 }).toBeGreaterThan(1);
  for (const { runs } of await minutes()) expect(runs).toBe(1);
});

test('SIGTERM lets an upload finish while the other process takes new calls', async () => {
  const member = await site.newMember('uploader@example.com');
  const [category] = await member.ok('GET /api/category');
  const form = new FormData();
  const fields = { categoryId: category.id, questionTitle: '제목', questionContent: '내용' };
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  form.append('files', new File([pdfOf(100_000)], '증빙.pdf'));
  const encoded = new Response(form);
  const bytes = Buffer.from(await encoded.arrayBuffer());

  const [leaving] = site.servers;
  const headers = {
    Authorization: `Bearer ${member.accessToken}`,
    'Content-Type': encoded.headers.get('Content-Type'),
    Expect: '100-continue',
  };
  const upload = httpRequest(`${leaving.url}/api/qna`, { method: 'POST', headers });
  await once(upload, 'continue');
  upload.write(bytes.subarray(0, 1000));
  const exitCode = leaving.stop('SIGTERM');
  await expect.poll(() => statusOf(`${leaving.url}/livez`).catch(() => 'closed')).toBe('closed');
  for (let call = 0; call < 4; call++) await member.ok('GET /api/booking');

  const [response] = await once(upload.end(bytes.subarray(1000)), 'response');
  expect(await json(response)).toMatchObject({ filesUrl: [{ orgName: '증빙.pdf' }] });
  expect(await exitCode).toBe(0);
  await leaving.start();
});

test('while the file store is down, an upload gets a 503 and stores nothing', async () => {
  const member = await site.newMember('unlucky@example.com');
  const [category] = await member.ok('GET /api/category');
  await site.s3.stop('SIGKILL');
  const form = { categoryId: category.id, questionTitle: '제목', questionContent: '내용' };
  const reply = await member.call('POST /api/qna', {
    form,
    files: [new File([pdfOf(100)], '증빙.pdf')],
  });
  expect([reply.status, reply.body.errorCode]).toEqual([503, 'COMMON-0007']);
  expect((await member.ok('GET /api/qna')).content).toEqual([]);
});
