import { parse } from 'csv-parse/sync';
import { createPackage } from '../../catalog/packages.fixture';
import { deposit } from '../../payments/payments.fixture';
import { startTestServer } from '../../testing/test-server';
import { createBooking } from '../bookings.fixture';

let server, host, pkg, waiting, urgent, unpaid, arriving, refunded, foreign;
beforeAll(async () => {
  server = await startTestServer();
  host = await server.member('HOST');
  pkg = await createPackage(server, { hostId: host.id });
  const book = (fields) => createBooking(server, { host, pkg, ...fields });
  const today = { startDate: '2027-03-08', endDate: '2027-03-10' };
  const member = await server.member('MEMBER', '=1+1 100% 손님');
  await server.services.db
    .updateTable('members')
    .set({ phoneNum: '01012345678' })
    .where('id', '=', member.id)
    .execute();

  waiting = await book({ status: '승인대기' });
  urgent = await book({ status: '승인대기', ...today });
  unpaid = await book({ status: '결제대기' });
  await deposit(host, unpaid.id, 150_000);
  arriving = await book({ member, ...today, options: [[pkg.room, 2]] });
  refunded = await book(today);
  await refunded.member.ok('POST /api/booking/{id}/cancel', { params: refunded.params });
  foreign = await createBooking(server, today);
});
afterAll(() => server.stop());

const ids = (...made) => made.map(({ id }) => id);
const found = async (query, staff = host) =>
  ids(...(await staff.ok('GET /api/console/bookings', { query })).content);

test("a member's list has their own bookings only", async () => {
  expect(ids(...(await arriving.member.ok('GET /api/booking')))).toEqual(ids(arriving));
});

test('a host sees their own bookings, and an operator all of them', async () => {
  expect(await found({})).toEqual(ids(refunded, arriving, unpaid, urgent, waiting));
  expect(await found({ q: foreign.id })).toEqual([]);
  expect(await found({ view: 'arrivals' }, await server.member('OPERATOR'))).toEqual(
    ids(foreign, arriving),
  );
});

test('each view lists what needs doing, the nearest deadline first', async () => {
  expect(await found({ view: 'approval' })).toEqual(ids(urgent, waiting));
  expect(await found({ view: 'payment' })).toEqual(ids(unpaid));
  expect(await found({ view: 'flagged' })).toEqual(ids(unpaid));
  expect(await found({ view: 'arrivals' })).toEqual(ids(arriving));
  expect(await host.ok('GET /api/console/bookings/counts')).toEqual({
    approval: 2,
    payment: 1,
    changes: 0,
    arrivals: 1,
    flagged: 1,
  });
});

test('search takes a number, a depositor name, a name, an e-mail or a phone as people type them', async () => {
  const { id, member } = arriving;
  for (const q of [
    id,
    `예약${id}`,
    '손님'.normalize('NFD'),
    '%',
    member.email.toUpperCase(),
    '+82 10-1234-5678',
  ]) {
    expect([q, await found({ q })]).toEqual([q, [id]]);
  }
  expect(await found({ q: '속초', from: '2027-03-09', status: '승인대기' })).toEqual(ids(waiting));
});

test('pages count from 0', async () => {
  const page = await host.ok('GET /api/console/bookings', { query: { page: 2, size: 2 } });
  expect(page).toMatchObject({ content: [{ id: waiting.id }], last: true, totalElements: 5 });
});

test('the export opens in Korean Excel with names and phones intact', async () => {
  const { bytes } = await host.call('GET /api/console/bookings/export', {
    query: { view: 'arrivals' },
  });
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(parse(bytes, { bom: true, columns: true })).toMatchObject([
    {
      예약자: "'=1+1 100% 손님",
      연락처: '010-1234-5678',
      체크인: '2027-03-08',
      '결제 금액': '400000',
    },
  ]);
});

test('the dashboard counts paid rooms by night, and money kept by check-in day', async () => {
  const body = { from: '2027-03-09', to: '2027-03-09', quantity: 9 };
  await host.ok('PUT /api/console/options/{id}/stock', { params: { id: pkg.room.id }, body });
  const { month, days, packages } = await host.ok('GET /api/console/dashboard');

  expect([month, days.length]).toEqual(['2027-03', 31]);
  expect(days.slice(7, 10)).toEqual([
    { day: '2027-03-08', roomsOnSale: 7, roomsSold: 2, revenue: 440_000 },
    { day: '2027-03-09', roomsOnSale: 11, roomsSold: 2, revenue: 0 },
    { day: '2027-03-10', roomsOnSale: 7, roomsSold: 0, revenue: 0 },
  ]);
  expect(packages).toEqual([{ id: pkg.id, name: pkg.name, bookings: 1, revenue: 440_000 }]);
  const february = await host.ok('GET /api/console/dashboard', { query: { month: '2028-02' } });
  expect([february.days.length, february.packages]).toEqual([29, []]);
});
