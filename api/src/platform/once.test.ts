import { bookingForm, createBooking } from '../bookings/bookings.fixture';
import bookingKeys from '../bookings/migrations/0302-booking-keys';
import { createPackage } from '../catalog/packages.fixture';
import { createStay } from '../checkins/checkins.fixture';
import scanKeys from '../checkins/migrations/0501-scan-keys';
import depositKeys from '../payments/migrations/0402-deposit-keys';
import inquiryKeys from '../support/migrations/0601-inquiry-keys';
import { QUESTION } from '../support/support.fixture';
import { readStored } from '../testing/access/stored.fixture';
import { startTestServer } from '../testing/test-server';

let server, operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR');
});
afterAll(() => server.stop());

const under = (key) => ({ 'idempotency-key': key });
const post = (author, key, title) =>
  author.call('POST /api/console/notices', {
    body: { title, content: '새벽', pinned: false, published: true },
    headers: key && under(key),
  });

test('other input under a spent key is refused, and told what the key made', async () => {
  const first = await post(operator, 'a', '점검');
  const stored = await readStored(server);

  expect((await post(operator, 'a', '점검 안내')).body).toMatchObject({
    errorCode: 'COMMON-0011',
    details: { saved: first.body.id },
  });
  expect(await readStored(server)).toEqual(stored);
});

test("a key is its caller's own, and a call without one acts each time", async () => {
  const colleague = await server.member('OPERATOR');
  const ids = new Set();
  for (const [author, key] of [[operator, 'b'], [colleague, 'b'], [operator], [operator]])
    ids.add((await post(author, key, '점검')).body.id);
  expect(ids.size).toBe(4);
});

test('a refusal spends no key', async () => {
  const member = await server.member();
  const ask = (form) => member.call('POST /api/qna', { form, headers: under('c') });
  expect((await ask({ ...QUESTION, categoryId: 999 })).status).toBe(400);
  expect((await ask(QUESTION)).status).toBe(200);
});

describe('a key that an earlier version stored on the record still stops a repeat', () => {
  const headers = under('old');
  const cases = {
    async bookings() {
      const [member, pkg] = [await server.member(), await createPackage(server)];
      const request = { params: { packageId: pkg.id }, form: bookingForm(pkg), headers };
      return [bookingKeys, () => member.call('POST /api/booking/{packageId}', request)];
    },
    async payments() {
      const { params, host } = await createBooking(server, { status: '결제대기' });
      const request = { params, body: { amount: 500 }, headers };
      return [depositKeys, () => host.call('POST /api/console/bookings/{id}/deposit', request)];
    },
    async checkins() {
      const stay = await createStay(server);
      return [scanKeys, () => stay.scan(stay.meal, 'U', {}, headers)];
    },
    async inquiries() {
      const member = await server.member();
      return [inquiryKeys, () => member.call('POST /api/qna', { form: QUESTION, headers })];
    },
  };

  test.each(Object.entries(cases))('in %s', async (table, arrange) => {
    const [migration, send] = await arrange();
    await send();
    await server.pool.query(
      `update ${table} set request_key = 'old' where id = (select max(id) from ${table})`,
    );
    await server.pool.query('delete from request_keys');
    await server.pool.query(migration);
    const stored = await readStored(server);

    expect((await send()).status).toBe(200);
    expect(await readStored(server)).toEqual(stored);
  });
});
