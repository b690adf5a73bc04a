import { createPackage, heldRooms, setRates } from '../../catalog/packages.fixture';
import { createStay, outcome } from '../../checkins/checkins.fixture';
import {
  authoriseCard,
  deposit,
  heldByToss,
  minutesLater,
  payByCard,
  refundsOf,
  until,
} from '../../payments/payments.fixture';
import { readStored } from '../../testing/access/stored.fixture';
import { TEST_NOW, startTestServer } from '../../testing/test-server';
import { createBooking } from '../bookings.fixture';
import { approveChange, askChange, changeBooking, previewChange, stayOf } from './changes.fixture';

/** A peak Tuesday night, and four days before it. */
const PEAK = { startDate: '2027-07-20', endDate: '2027-07-21' };
const FOUR_DAYS_BEFORE = '2027-07-16T10:00:00+09:00';
const DAY = 24 * 60;

let server, host;
beforeAll(async () => {
  server = await startTestServer();
  host = await server.member('HOST');
});
beforeEach(() => server.travelTo(TEST_NOW));
afterAll(() => server.stop());

async function book({ rooms = 1, package: fields, ...rest } = {}) {
  const pkg = await createPackage(server, { hostId: host.id, ...fields });
  return createBooking(server, { host, pkg, options: [[pkg.room, rooms]], ...rest });
}
const held = ({ pkg }, ...nights) =>
  Promise.all(nights.map((night) => heldRooms(server, pkg.room.id, `2027-${night}`)));
const refundNow = ({ member, params }) => member.ok('GET /api/booking/{id}/refund', { params });
const cancel = ({ member, params }) => member.call('POST /api/booking/{id}/cancel', { params });

test('the worked example: one of two peak rooms, four days before', async () => {
  const booked = await book({ ...PEAK, rooms: 2 });
  await server.travelTo(FOUR_DAYS_BEFORE);
  const change = await changeBooking(booked, { options: [[booked.pkg.room, 1]] });

  expect(change).toMatchObject({ status: '승인대기', total: 100_000, fee: 50_000, due: -50_000 });
  expect(await booked.read()).toMatchObject({
    ...{ status: '결제완료', totalPrice: 100_000, changeFees: 50_000, netPaid: 150_000 },
    ...{ qrCode: booked.booking.qrCode, change: null, needsRefundAccount: true },
  });
  expect(await refundsOf(server, booked.id)).toMatchObject([{ cause: 'CHANGE', amount: 50_000 }]);
  expect(await held(booked, '07-20')).toEqual([1]);
  // Dropping a room and then cancelling costs what cancelling both would have.
  expect((await refundNow(booked)).deduction).toBe(50_000);
});

test('moving a stay costs nothing, and buys no free cancellation', async () => {
  const booked = await book(PEAK);
  await server.travelTo(FOUR_DAYS_BEFORE);
  const moved = { startDate: '2027-10-12', endDate: '2027-10-13' };
  expect(await changeBooking(booked, moved)).toMatchObject({ fee: 0, due: 0 });
  expect(await held(booked, '07-20', '10-12')).toEqual([0, 1]);
  expect((await refundNow(booked)).deduction).toBe(50_000);

  await changeBooking(booked, { endDate: '2027-10-14' });
  expect(await refundNow(booked)).toMatchObject({ deduction: 50_000, refundAmount: 150_000 });
  expect((await booked.read()).paidAt).toBe(booked.booking.paidAt);
});

test('what is kept keeps its price, what is added takes today’s, and the 3% is worked out again', async () => {
  const booked = await book({ package: { regType: 'GOVERNMENT' } });
  const { room, meal } = booked.pkg;
  await setRates(host, room, { from: '2027-03-22', to: '2027-03-24', price: 150_001 });
  const options = [
    [room, 2],
    [meal, 1],
  ];
  const grown = await changeBooking(booked, {
    startDate: '2027-03-23',
    endDate: '2027-03-25',
    options,
  });
  expect(grown).toMatchObject({ subtotal: 562_003, total: 578_863, due: 372_863 });

  // The room that was added last is the one that goes.
  const { body } = await previewChange(booked, { options: [[room, 1]] });
  expect(body.lines[0].nights).toEqual([
    { night: '2027-03-23', price: 100_000 },
    { night: '2027-03-24', price: 150_001 },
  ]);
});

test('the old stay stands and added rooms are held, until the difference is paid by card', async () => {
  const booked = await book();
  const { member, params, id, booking } = booked;
  const readPass = () => member.ok('GET /api/qr', { query: { code: booking.qrCode } });
  const readFile = () => member.ok('GET /api/booking/{id}/calendar', { params });
  const oldFile = await readFile();
  const { body: change } = await askChange(booked, {
    startDate: '2027-03-23',
    endDate: '2027-03-26',
  });
  expect(outcome(await askChange(booked, { headcount: 1 }))).toBe('CHANGE-0003');
  expect(outcome(await deposit(host, id, 100_000))).toBe('PAYMENT-0006');
  expect((await approveChange(booked, change)).body).toMatchObject({ status: '결제대기' });
  expect(await held(booked, '03-22', '03-23', '03-24', '03-25')).toEqual([1, 1, 1, 1]);
  expect(await readPass()).toMatchObject({ startDate: '2027-03-22' });
  expect(await server.mailTo(member.email, /변경이 승인/)).toMatchObject({
    text: expect.stringContaining('100,000원을 결제해 주세요'),
  });

  const { amount, reply } = await payByCard(server, member, id);
  expect([amount, reply.body.applied]).toEqual(['100000', true]);
  expect(await held(booked, '03-22', '03-23', '03-24', '03-25')).toEqual([0, 1, 1, 1]);
  expect(await readPass()).toMatchObject({ startDate: '2027-03-23', endDate: '2027-03-26' });
  const sequence = (file) => Number(/SEQUENCE:(\d+)/.exec(file)[1]);
  expect(await readFile()).toContain('DTSTART;VALUE=DATE:20270323');
  expect(sequence(await readFile())).toBeGreaterThan(sequence(oldFile));
  const { history, lines } = await booked.read();
  expect(history.slice(3).map(({ event }) => event)).toEqual([
    '변경 요청',
    '변경 승인',
    '변경 완료',
  ]);
  expect(lines[0].id).toBe(booking.lines[0].id);

  // The newest payment goes back first, each by its own method.
  await cancel(booked);
  await until(async () => (await heldByToss(server, id)) === 0);
  expect(await refundsOf(server, id)).toMatchObject([
    { method: 'CARD', amount: 100_000 },
    { method: 'TRANSFER', amount: 200_000, status: 'PENDING' },
  ]);
  expect((await booked.read()).status).toBe('환불대기');
});

test('the dashboard follows', async () => {
  const own = await server.member('HOST');
  const booked = await createBooking(server, { host: own });
  await changeBooking(booked, { startDate: '2027-04-06', endDate: '2027-04-09' });
  const sums = async (month) => {
    const { days } = await own.ok('GET /api/console/dashboard', { query: { month } });
    return ['revenue', 'roomsSold'].map((field) => days.reduce((sum, day) => sum + day[field], 0));
  };
  expect([await sums('2027-03'), await sums('2027-04')]).toEqual([
    [0, 0],
    [300_000, 3],
  ]);
});

test.each([
  [
    '반려',
    (_, { id }) =>
      host.ok('POST /api/console/changes/{id}/reject', {
        params: { id },
        body: { reason: '만실' },
      }),
  ],
  [
    '철회',
    ({ member, id }, change) =>
      member.ok('POST /api/booking/{id}/changes/{changeId}/cancel', {
        params: { id, changeId: change.id },
      }),
  ],
  ['만료', () => minutesLater(server, DAY)],
])('a change that ends in %s frees its rooms and leaves the booking', async (ending, end) => {
  const booked = await book();
  const { body: change } = await askChange(booked, { endDate: '2027-03-25' });
  await end(booked, change);
  expect(await held(booked, '03-23', '03-24')).toEqual([1, 0]);
  const { history, ...booking } = await booked.read();
  expect(booking).toMatchObject({ endDate: '2027-03-24', totalPrice: 200_000, change: null });
  expect(history.at(-1).event).toBe(`변경 ${ending}`);
  expect(outcome(await approveChange(booked, change))).toBe('CHANGE-0006');
});

test('a preview stores nothing, and neither does a refusal', async () => {
  const booked = await book();
  const unpaid = await book({ status: '결제대기' });
  const { room } = booked.pkg;
  await setRates(host, room, { from: '2027-04-01', to: '2027-04-01', minNights: 3 });
  await server.allMailTo('');
  const stored = await readStored(server);

  expect((await previewChange(booked, { endDate: '2027-03-26' })).body.due).toBe(200_000);
  const refused = [
    [{}, 'CHANGE-0002'],
    [{ options: [[room, 6]] }, 'PACKAGE-0002'],
    [{ headcount: 3 }, 'BOOKING-0015'],
    [{ options: [] }, 'BOOKING-0009'],
    [{ startDate: '2027-03-07' }, 'BOOKING-0003'],
    [{ startDate: '2027-04-01', endDate: '2027-04-03' }, 'BOOKING-0025'],
  ];
  for (const [fields, code] of refused) {
    expect(
      [await previewChange(booked, fields), await askChange(booked, fields)].map(outcome),
    ).toEqual([code, code]);
  }
  expect(outcome(await askChange(booked, { headcount: 1, expectedDue: -1 }))).toBe('BOOKING-0016');
  expect(outcome(await askChange(unpaid, { headcount: 1 }))).toBe('CHANGE-0004');
  expect(await readStored(server)).toEqual(stored);
});

test('during the stay, past nights and what was used stay, and a new room pays for the rest', async () => {
  const stay = await createStay(server, { host, endDate: '2027-03-11' });
  const { room, meal, desk } = stay.pkg;
  const having = (rooms, meals) => ({
    options: [
      [room, rooms],
      [meal, meals],
      [desk, 2],
    ],
  });
  await stay.scan(stay.meal, 'U', { quantity: 3 });
  expect(outcome(await previewChange(stay, { startDate: '2027-03-09' }))).toBe('CHANGE-0005');
  await minutesLater(server, 2 * DAY);

  const refused = [having(1, 2), { endDate: '2027-03-09' }, { options: [[meal, 4]] }];
  for (const fields of refused) expect(outcome(await askChange(stay, fields))).toBe('CHANGE-0005');
  // The same-day 20% of the night that is dropped.
  expect((await previewChange(stay, { endDate: '2027-03-10' })).body).toMatchObject({
    fee: 20_000,
    due: -80_000,
  });

  expect(await changeBooking(stay, having(2, 4))).toMatchObject({ due: 100_000 });
  expect(await held(stay, '03-09', '03-10')).toEqual([1, 2]);
  const { rooms } = await host.ok('GET /api/console/packages/{id}/stock', {
    params: { id: stay.pkg.id },
    query: { month: '2027-03' },
  });
  expect(rooms[0].nights.slice(8, 10).map(({ sold }) => sold)).toEqual([1, 2]);

  await minutesLater(server, DAY);
  expect(outcome(await askChange(stay, { endDate: '2027-03-12' }))).toBe('ok');
  await server.travelTo('2027-03-12T00:00:00+09:00');
  expect(await stay.read()).toMatchObject({ status: '이용완료', change: null });
  expect(await held(stay, '03-11')).toEqual([0]);
});

test('a change cannot outlive the first night that it touches', async () => {
  const booked = await book({ startDate: '2027-03-08', endDate: '2027-03-10' });
  const { body: change } = await askChange(booked, { startDate: '2027-03-09' });
  server.services.clock.moveTo(new Date('2027-03-09T00:00:00+09:00'));
  expect(outcome(await approveChange(booked, change))).toBe('CHANGE-0006');
});

test('a card order for one change cannot pay for the next', async () => {
  const booked = await book();
  const { member, id } = booked;
  const { body: first } = await askChange(booked, { endDate: '2027-03-25' });
  await approveChange(booked, first);
  const card = await authoriseCard(server, member, id);
  const params = { id, changeId: first.id };
  await member.ok('POST /api/booking/{id}/changes/{changeId}/cancel', { params });
  await approveChange(booked, (await askChange(booked, { endDate: '2027-03-26' })).body);
  expect(outcome(await card.confirm())).toBe('PAYMENT-0004');
  expect(await heldByToss(server, id)).toBe(0);
});

describe('races', () => {
  const ROUNDS = 6;
  const onPostgres = process.env.TEST_DATABASE_URL ? test : test.skip;

  async function deadlocks() {
    await server.pool.query('select pg_stat_force_next_flush()');
    const own = 'select deadlocks from pg_stat_database where datname = current_database()';
    return (await server.pool.query(own)).rows[0].deadlocks;
  }

  async function swap(defaultRooms) {
    const pkg = await createPackage(server, { hostId: host.id, room: { defaultRooms } });
    const stays = [
      { startDate: '2027-03-22', endDate: '2027-03-25' },
      { startDate: '2027-03-25', endDate: '2027-03-28' },
    ];
    const pair = [];
    for (const stay of stays) pair.push(await createBooking(server, { host, pkg, ...stay }));
    const asked = await Promise.all(
      pair.map(({ member, params, booking }, at) =>
        member.call('POST /api/booking/{id}/changes', {
          params,
          body: stayOf({ booking }, stays[1 - at]),
        }),
      ),
    );
    const granted = asked.filter(({ status }) => status === 200);
    await Promise.all(granted.map(({ body }) => approveChange({ host }, body)));
    const starts = await Promise.all(pair.map(async ({ read }) => (await read()).startDate));
    return [asked.map(outcome), starts, await held({ pkg }, '03-22', '03-24', '03-25', '03-27')];
  }

  test('two bookings that swap nights at once both get them, or with no spare room, neither', async () => {
    for (let round = 0; round < ROUNDS; round++) {
      expect(await swap(2)).toEqual([
        ['ok', 'ok'],
        ['2027-03-25', '2027-03-22'],
        [1, 1, 1, 1],
      ]);
      expect(await swap(1)).toEqual([
        ['PACKAGE-0002', 'PACKAGE-0002'],
        ['2027-03-22', '2027-03-25'],
        [1, 1, 1, 1],
      ]);
    }
  });

  // A transaction that loses a deadlock runs again unseen, so only the database can tell.
  onPostgres('and PostgreSQL had no deadlock to break', async () => {
    expect(await deadlocks()).toBe(0);
  });

  test('an approval and a cancellation end in a cancelled booking that holds nothing', async () => {
    for (let round = 0; round < ROUNDS; round++) {
      const booked = await book();
      const { body } = await askChange(booked, { startDate: '2027-03-23', endDate: '2027-03-25' });
      const rivals = [() => approveChange(booked, body), () => cancel(booked)];
      await Promise.all((round % 2 ? rivals : rivals.toReversed()).map((send) => send()));
      expect(await booked.read()).toMatchObject({ status: '환불대기', netPaid: 0, change: null });
      expect(await held(booked, '03-22', '03-23', '03-24')).toEqual([0, 0, 0]);
    }
  });

  test('of an approval that drops meals and a scan that uses them, exactly one succeeds', async () => {
    for (let round = 0; round < ROUNDS; round++) {
      const stay = await createStay(server, { host });
      const { body } = await askChange(stay, { options: [[stay.pkg.room, 1]] });
      const rivals = [() => approveChange(stay, body), () => stay.scan(stay.meal, 'U')];
      const replies = await Promise.all(
        (round % 2 ? rivals : rivals.toReversed()).map((send) => send()),
      );
      expect(replies.map(outcome).filter((each) => each === 'ok')).toHaveLength(1);
      await minutesLater(server, 1);
      const { used, lines, change } = await host.ok('GET /api/console/bookings/{id}', {
        params: stay.params,
      });
      expect([lines.length, change]).toEqual([used.length > 0 ? 3 : 1, null]);
    }
  });

  test('a payment and the expiry end in a changed stay or in money returned', async () => {
    for (let round = 0; round < ROUNDS; round++) {
      const booked = await book();
      const { body } = await askChange(booked, { endDate: '2027-03-25' });
      await approveChange(booked, body);
      await Promise.all([
        deposit(host, booked.id, 100_000, { notDue: true }),
        new Promise((resolve) => setTimeout(resolve, round * 6)).then(() =>
          minutesLater(server, DAY),
        ),
      ]);
      const isChanged = (await booked.read()).endDate === '2027-03-25';
      const refunds = await refundsOf(server, booked.id);
      expect([await held(booked, '03-24'), refunds.length]).toEqual(
        isChanged ? [[1], 0] : [[0], 1],
      );
    }
  });
});
