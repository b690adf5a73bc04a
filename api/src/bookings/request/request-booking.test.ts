import { createPackage, heldRooms } from '../../catalog/packages.fixture';
import { startTestServer } from '../../testing/test-server';
import { STAY, requestBooking } from '../bookings.fixture';

let server, member, host;
beforeAll(async () => {
  server = await startTestServer();
  [member, host] = [await server.member(), await server.member('HOST')];
});
afterAll(() => server.stop());

const newPackage = (fields) => createPackage(server, { hostId: host.id, ...fields });
const bookingsOf = ({ id }) =>
  server.services.db.selectFrom('bookings').selectAll().where('packageId', '=', id).execute();
const setPrice = ({ id }, price) =>
  server.services.db.updateTable('options').set({ price }).where('id', '=', id).execute();

test('a request is priced by the server, holds each night but the last, and tells both sides', async () => {
  const pkg = await newPackage({ regType: 'GOVERNMENT', agency: '가상 재단' });
  const options = [
    [pkg.room, 2],
    [pkg.activity, 3],
  ];
  const { body } = await requestBooking(member, pkg, { options });

  expect(body).toMatchObject({
    status: '승인대기',
    packageRespDto: { name: pkg.name },
    subtotal: 550_000,
    surcharge: 16_500,
    totalPrice: 566_500,
    qrCode: null,
    transfer: null,
    lines: [{ productName: '파도 호텔', amount: 400_000 }, { amount: 150_000 }],
    history: [{ status: '승인대기', by: '예약자' }],
  });
  const nights = ['2027-03-22', '2027-03-23', '2027-03-24'];
  expect(await Promise.all(nights.map((night) => heldRooms(server, pkg.room.id, night)))).toEqual([
    2, 2, 0,
  ]);
  expect((await bookingsOf(pkg))[0].consents).toMatchObject([
    { kind: 'privacy', recipient: '가상 스테이', version: expect.any(String) },
    { kind: 'proxy', recipient: '가상 재단' },
  ]);
  expect((await server.mailTo(host.email, /새 예약 요청/)).text).toContain(
    `/console/bookings/${body.id}`,
  );
  await server.mailTo(member.email, /접수/);
});

test('the 3% is rounded down once, and a private package needs no proxy consent', async () => {
  const room = { price: 99_990 };
  const oneNight = { endDate: '2027-03-23' };
  const government = await requestBooking(
    member,
    await newPackage({ regType: 'GOVERNMENT', room }),
    oneNight,
  );
  const other = await requestBooking(member, await newPackage({ room }), {
    ...oneNight,
    proxy: undefined,
  });
  expect([government.body.totalPrice, other.body.totalPrice]).toEqual([102_989, 99_990]);
});

describe('a bad request gets a code and a Korean message, and stores nothing', () => {
  let pkg, other;
  beforeAll(async () => {
    [pkg, other] = [await newPackage({ regType: 'GOVERNMENT' }), await newPackage()];
  });

  test.each([
    ['a past date', () => ({ startDate: '2027-03-07' }), 'BOOKING-0003'],
    ['a check-out on the check-in day', () => ({ endDate: STAY.startDate }), 'BOOKING-0004'],
    ['31 nights', () => ({ endDate: '2027-04-22' }), 'BOOKING-0005'],
    [
      'over a year ahead',
      () => ({ startDate: '2028-03-09', endDate: '2028-03-10' }),
      'BOOKING-0006',
    ],
    ['30 February', () => ({ endDate: '2028-02-30' }), 'COMMON-0010'],
    ['no privacy consent', () => ({ privacy: undefined }), 'BOOKING-0007'],
    ['no proxy consent', () => ({ proxy: undefined }), 'BOOKING-0008'],
    ['a refused proxy consent', () => ({ proxy: 'false' }), 'BOOKING-0008'],
    ['no option', () => ({ options: [] }), 'BOOKING-0009'],
    ['uneven lists', () => ({ optionQuantity: [1, 1] }), 'BOOKING-0010'],
    [
      'one option twice',
      () => ({
        options: [
          [pkg.room, 1],
          [pkg.room, 1],
        ],
      }),
      'BOOKING-0011',
    ],
    ["another package's option", () => ({ options: [[other.room, 1]] }), 'BOOKING-0012'],
    ...[0, -1, 1.5, 1000, 1e21, ''].map((quantity) => [
      `a quantity of "${quantity}"`,
      () => ({ optionQuantity: [quantity] }),
      'BOOKING-0013',
    ]),
    ['nobody', () => ({ headcount: 0 }), 'BOOKING-0014'],
    ['more guests than beds', () => ({ headcount: 3 }), 'BOOKING-0015'],
  ])('%s', async (_, fields, errorCode) => {
    const { status, body } = await requestBooking(member, pkg, fields());
    expect([status, body.errorCode]).toEqual([400, errorCode]);
    expect(body.message).toMatch(/[가-힣]/);
    expect(await bookingsOf(pkg)).toEqual([]);
    expect(await heldRooms(server, pkg.room.id, STAY.startDate)).toBe(0);
  });
});

test('a package that is not on sale cannot be booked', async () => {
  const { status } = await requestBooking(member, await newPackage({ status: 'RETIRED' }));
  expect(status).toBe(404);
});

test('a changed price is asked for again, and saved bookings keep theirs', async () => {
  const pkg = await newPackage();
  const { body: saved } = await requestBooking(member, pkg, { expectedTotal: 200_000 });
  await setPrice(pkg.room, 120_000);

  const stale = await requestBooking(member, pkg, { expectedTotal: 200_000 });
  expect([stale.status, stale.body.details]).toEqual([409, { total: 240_000 }]);
  expect(await member.ok('GET /api/booking/{id}', { params: { id: saved.id } })).toEqual({
    ...saved,
    arrival: expect.any(Object),
    noSubsidyReason: null,
    cardConfirming: false,
    needsRefundAccount: false,
  });
});

test('a double click, or a retry after the reply was lost, makes one booking', async () => {
  const pkg = await newPackage({ room: { defaultRooms: 1 } });
  const send = (fields) =>
    requestBooking(
      member,
      pkg,
      { expectedTotal: 200_000, ...fields },
      { 'Idempotency-Key': 'once' },
    );
  const clicks = await Promise.all([send(), send(), send()]);
  await setPrice(pkg.room, 120_000);
  const retry = await send();

  const [{ id }, ...others] = await bookingsOf(pkg);
  expect(others).toEqual([]);
  expect([...clicks, retry].map(({ body }) => body.id)).toEqual([id, id, id, id]);
  expect((await send({ headcount: 1 })).body.errorCode).toBe('BOOKING-0017');
});

test('200 simultaneous requests for the last 5 rooms give exactly 5 bookings', async () => {
  const pkg = await newPackage();
  const replies = await Promise.all(Array.from({ length: 200 }, () => requestBooking(member, pkg)));

  const refusals = replies.filter(({ status }) => status !== 200);
  expect(refusals.map(({ status, body }) => [status, body.errorCode])).toEqual(
    Array(195).fill([409, 'PACKAGE-0002']),
  );
  expect(await bookingsOf(pkg)).toHaveLength(5);
  expect(await heldRooms(server, pkg.room.id, STAY.startDate)).toBe(5);
});

test('requests that name two rooms in opposite orders do not deadlock', async () => {
  const pkg = await newPackage({ room: { defaultRooms: 12 }, suite: { defaultRooms: 12 } });
  const both = [
    [pkg.room, 1],
    [pkg.suite, 1],
  ];
  const replies = await Promise.all(
    Array.from({ length: 12 }, (_, i) =>
      requestBooking(member, pkg, { options: i % 2 ? both : both.toReversed() }),
    ),
  );
  expect(replies.map(({ status }) => status)).toEqual(Array(12).fill(200));
});
