import { createBooking } from '../../bookings/bookings.fixture';
import { changeBooking } from '../../bookings/changes/changes.fixture';
import { createPackage } from '../../catalog/packages.fixture';
import { outcome } from '../../checkins/checkins.fixture';
import { TEST_NOW, startTestServer } from '../../testing/test-server';
import { TAX_INVOICE, goodwill, payByCard } from '../payments.fixture';

let server;
beforeAll(async () => (server = await startTestServer()));
beforeEach(() => server.travelTo(TEST_NOW));
afterAll(() => server.stop());

const statementOf = ({ member, params }) =>
  member.call('GET /api/booking/{id}/trade-statement', { params });
const ask = ({ member, params }, body = TAX_INVOICE) =>
  member.call('PUT /api/booking/{id}/tax-document', { params, body });
const queueOf = async ({ host }) => (await host.ok('GET /api/console/tax-documents')).content;
const issue = ({ host, params }, body) =>
  host.call('POST /api/console/bookings/{id}/tax-document/issue', { params, body });

test('a 거래명세서 adds up to what was kept, with no VAT on a fee', async () => {
  const pkg = await createPackage(server, { regType: 'GOVERNMENT' });
  const booked = await createBooking(server, { pkg, endDate: '2027-03-25' });
  await server.travelTo('2027-03-21T10:00:00+09:00');
  await changeBooking(booked, { endDate: '2027-03-24' });
  await goodwill(booked.host, booked, 7000);

  const { body } = await statementOf(booked);
  expect(body.rows.map(({ name, supply, vat }) => [name, supply, vat])).toEqual([
    ['파도 호텔 · 스탠다드 더블', 181_819, 18_181],
    ['공공 패키지 수수료(3%)', 5454, 546],
    ['부분 환불', -6363, -637],
    ['변경 수수료', 10_000, 0],
  ]);
  expect(body).toMatchObject({ amount: 209_000, supply: 190_910, vat: 18_090 });
  expect(outcome(await statementOf(await createBooking(server, { status: '결제대기' })))).toBe(
    'PAYMENT-0013',
  );
});

test('a tax document covers only what was paid by transfer', async () => {
  const booked = await createBooking(server, { status: '결제대기' });
  expect(outcome(await ask(booked))).toBe('PAYMENT-0013');
  await payByCard(server, booked.member, booked.id);
  expect((await ask(booked)).body.message).toContain('카드 매출전표');
  await changeBooking(booked, { endDate: '2027-03-25' });
  expect((await ask(booked)).body.amount).toBe(100_000);
});

test('a request is encrypted, issued once, and comes back when its amount moves', async () => {
  const booked = await createBooking(server);
  expect((await ask(booked, { ...TAX_INVOICE, businessNo: '123-45-67890' })).status).toBe(400);
  await ask(booked, { kind: 'DEDUCTION_RECEIPT', phone: '010-1234-5678' });
  await ask(booked);
  const stored = await server.services.db.selectFrom('taxDocuments').selectAll().execute();
  expect(JSON.stringify(stored)).not.toMatch(/1234567891|가상 주식회사/);
  expect(await queueOf(booked)).toMatchObject([
    { kind: 'TAX_INVOICE', supply: 181_819, vat: 18_181 },
  ]);

  await issue(booked, { approvalNo: '2027-0001' });
  expect(await queueOf(booked)).toEqual([]);
  expect([await issue(booked), await ask(booked)].map(outcome)).toEqual([
    'PAYMENT-0014',
    'PAYMENT-0014',
  ]);
  expect((await server.mailTo(booked.member.email, /세금계산서 발급/)).text).toContain('2027-0001');

  await booked.member.ok('POST /api/booking/{id}/cancel', { params: booked.params });
  expect(await queueOf(booked)).toMatchObject([{ issuedAmount: 200_000, amount: 0 }]);
});
