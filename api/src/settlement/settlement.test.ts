import { createBooking } from '../bookings/bookings.fixture';
import { changeBooking } from '../bookings/changes/changes.fixture';
import { createPackage } from '../catalog/packages.fixture';
import { outcome } from '../checkins/checkins.fixture';
import { goodwill } from '../payments/payments.fixture';
import { runSweeps } from '../platform';
import { TEST_NOW, startTestServer } from '../testing/test-server';
import {
  MONDAY,
  createCheckedBooking,
  readSheet,
  saveAccount,
  statementsOf,
} from './settlement.fixture';

const SECOND_MONDAY = '2027-04-05T00:01:00+09:00';
const THIRD_MONDAY = '2027-04-12T00:01:00+09:00';

let server, operator, host;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR');
});
beforeEach(async () => {
  await server.travelTo(TEST_NOW);
  host = await server.member('HOST');
});
afterEach(async () => {
  expect(await reconcile()).toMatchObject({ difference: 0, mismatches: [] });
});
afterAll(() => server.stop());

const reconcile = () => operator.ok('GET /api/console/reconciliation');
async function book({ package: fields, ...rest } = {}) {
  const pkg = await createPackage(server, { hostId: host.id, ...fields });
  return createCheckedBooking(server, operator, { host, pkg, ...rest });
}
async function statementOn(monday) {
  await server.travelTo(monday);
  return (await statementsOf(host)).find(({ week }) => monday.startsWith(week));
}
const pay = (...items) => operator.call('POST /api/console/settlements/pay', { body: { items } });
const download = (layout, ...id) =>
  operator.call('GET /api/console/settlements/transfer-file', { query: { layout, id } });

test('the worked example, with the 3% left to the operator', async () => {
  const before = await reconcile();
  const { id } = await book({ package: { regType: 'GOVERNMENT', room: { price: 129_000 } } });
  expect(await host.ok('GET /api/console/settlements/coming')).toMatchObject({
    ...{ nextWeek: '2027-03-15', nextPayable: 0, laterPayable: 229_620, percent: 10 },
    content: [{ bookingId: id, waitsFor: 'STAY' }],
  });
  expect(await statementOn('2027-03-22T00:01:00+09:00')).toBeUndefined();
  await server.travelTo('2027-03-28T23:59:00+09:00');
  expect(await statementsOf(host)).toEqual([]);

  server.services.clock.moveTo(new Date(MONDAY));
  await Promise.all([runSweeps(server.services), runSweeps(server.services)]);
  expect(await statementsOf(host)).toMatchObject([
    {
      ...{ status: '지급대기', payable: 229_620 },
      lines: [{ bookingId: id, base: 258_000, commission: 25_800, vat: 2580, payable: 229_620 }],
    },
  ]);
  const after = await reconcile();
  expect([after.ours - before.ours, after.owedToHosts - before.owedToHosts]).toEqual([
    36_120, 229_620,
  ]);
  expect(await statementOn(SECOND_MONDAY)).toBeUndefined();
  expect(await statementsOf(await server.member('HOST'))).toEqual([]);
});

test('a booking freezes its host’s rate', async () => {
  const setRate = (percent) =>
    operator.call('PUT /api/console/commissions/{id}', {
      params: { id: host.id },
      body: { percent },
    });
  await book();
  await setRate(7.35);
  await book();
  expect([await setRate(-1), await setRate(1.005)].map(outcome)).toEqual([
    'COMMON-0002',
    'COMMON-0002',
  ]);
  await setRate(null);
  const { lines } = await statementOn(MONDAY);
  expect(lines.map(({ percent, commission }) => [percent, commission])).toEqual([
    [10, 20_000],
    [7.35, 14_700],
  ]);
});

test('fees are the host’s, and a refund lowers the base only when the host bears it', async () => {
  const [changed, cancelled, hostBorne, operatorBorne, absorbed] = [
    ...[await book(), await book({ package: { regType: 'GOVERNMENT' } })],
    ...[await book(), await book(), await book()],
  ];
  await goodwill(host, hostBorne, 30_000);
  await goodwill(operator, operatorBorne, 30_000, 'OPERATOR');
  await goodwill(operator, absorbed, 30_000, 'OPERATOR');
  await server.travelTo('2027-03-22T09:00:00+09:00');
  await changeBooking(changed, { endDate: '2027-03-23' });
  for (const { member, params } of [cancelled, absorbed]) {
    await member.ok('POST /api/booking/{id}/cancel', { params });
  }
  const { lines } = await statementOn(MONDAY);
  expect(lines.map(({ base }) => base)).toEqual([120_000, 40_000, 170_000, 200_000, 40_000]);
});

test('a correction goes into the next statement, and so does a negative sum', async () => {
  const booked = await book();
  await book({ startDate: '2027-04-06', endDate: '2027-04-07' });
  const first = await statementOn(MONDAY);
  await goodwill(host, booked, 50_001);

  const second = await statementOn(SECOND_MONDAY);
  expect(second).toMatchObject({
    ...{ status: '이월', payable: -44_499 },
    lines: [{ isCorrection: true, base: -50_001, commission: -5001, vat: -501 }],
  });
  expect(outcome(await pay(second))).toBe('SETTLEMENT-0002');
  expect(await statementOn(THIRD_MONDAY)).toMatchObject({ carried: -44_499, payable: 44_501 });
  expect((await statementsOf(host)).at(-1)).toEqual(first);
});

test('a deposit that a host recorded is not settled, nor refunded, until an operator checks it', async () => {
  const booked = await createBooking(server, { host });
  await goodwill(host, booked, 1000);
  expect(await statementOn(MONDAY)).toBeUndefined();
  const ofBooking = async (name) =>
    (await operator.ok(name, { query: { size: 100 } })).content.find(
      ({ bookingId }) => bookingId === booked.id,
    );
  const { id } = await ofBooking('GET /api/console/deposits');
  expect((await ofBooking('GET /api/console/refunds')).uncheckedDeposit).toBe(id);

  await operator.ok('POST /api/console/deposits/{id}/check', { params: { id } });
  expect(await ofBooking('GET /api/console/deposits')).toBeUndefined();
  expect((await ofBooking('GET /api/console/refunds')).uncheckedDeposit).toBeNull();
  expect(await statementOn(SECOND_MONDAY)).toMatchObject({ lines: [{ base: 199_000 }] });
});

test('an account is encrypted, and its change is mailed whatever the host has switched off', async () => {
  await host.ok('PUT /api/member/notification-choices/{topic}', {
    params: { topic: 'booking' },
    body: { mail: false },
  });
  await saveAccount(host);
  const { account } = await saveAccount(host, { bankCode: '090', accountNo: '3333-01-2345678' });
  expect(account.masked).toBe('카카오뱅크 ****5678 (시험 호스트)');
  expect((await server.mailTo(host.email, /계좌가 변경/)).text).toContain(
    '이전 계좌: KB국민은행 ****7890',
  );
  const stored = await server.services.db.selectFrom('payoutAccounts').selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain('2345678');
  await expect(saveAccount(host, { bankCode: '999' })).rejects.toThrow('은행을 목록에서');
});

test('statements are held, filed and marked paid, all or none', async () => {
  const other = await server.member('HOST');
  await book();
  await createCheckedBooking(server, operator, { host: other });
  const own = { id: (await statementOn(MONDAY)).id };
  const theirs = { id: (await statementsOf(other))[0].id };
  await saveAccount(host, { holder: '=1+1' });
  expect([await download('hana', own.id, theirs.id), await pay(own, theirs)].map(outcome)).toEqual([
    'SETTLEMENT-0003',
    'SETTLEMENT-0003',
  ]);
  await saveAccount(other);
  const hold = { params: theirs, body: { reason: '민원 확인' } };
  await operator.ok('POST /api/console/settlements/{id}/hold', hold);
  expect(await statementsOf(other)).toMatchObject([{ status: '보류', holdReason: '민원 확인' }]);
  expect(outcome(await pay(own, theirs))).toBe('SETTLEMENT-0002');
  await operator.ok('POST /api/console/settlements/{id}/release', { params: theirs });

  const { name, rows } = await readSheet(await download('shinhan', own.id, theirs.id));
  expect([name, rows.length]).toEqual(['입력정보', 3]);
  expect(rows.map((row) => row.slice(0, 4))).toContainEqual([
    '004',
    '001234567890',
    '=1+1',
    178_000,
  ]);

  // The money went to the account in the file, whatever was registered afterwards.
  const [seen] = await statementsOf(host);
  await saveAccount(host, { accountNo: '99998888' });
  expect(outcome(await pay(seen, theirs))).toBe('COMMON-0012');
  expect((await statementsOf(host))[0].exportedTo).toContain('7890');
  expect([await pay(own, theirs), await pay(own)].map(outcome)).toEqual(['ok', 'SETTLEMENT-0002']);
  expect(await statementsOf(host)).toMatchObject([
    { status: '지급완료', account: expect.stringContaining('7890'), paidAt: expect.any(String) },
  ]);
});

test('the reconciliation shows a booking whose ledger is off', async () => {
  const { id } = await book();
  const shift = (won) =>
    server.pool.query('update payments set amount = amount + $1 where booking_id = $2', [won, id]);
  await shift(7);
  expect(await reconcile()).toMatchObject({ difference: 7, mismatches: [{ bookingId: id }] });
  await shift(-7);
});
