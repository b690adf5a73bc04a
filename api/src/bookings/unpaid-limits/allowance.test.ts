import { createPackage } from '../../catalog/packages.fixture';
import { STAY, createProgramme, refusalOf, subsidisedPackage } from '../../subsidy/subsidy.fixture';
import { startTestServer } from '../../testing/test-server';
import { createBooking, requestBooking } from '../bookings.fixture';

const MONTH = { startDate: '2027-04-01', endDate: '2027-05-01' };
const BOOKED = [200, undefined];

let server;
beforeAll(async () => (server = await startTestServer({ env: { RATE_LIMIT: 'on' } })));
afterAll(() => server.stop());

const largeHotel = () => createPackage(server, { room: { defaultRooms: 500 } });
const atOnce = (count, send) => Promise.all(Array.from({ length: count }, send));
const outcomes = (replies) => replies.map(refusalOf).sort();

test('ten of twelve requests at once are taken, and paying or cancelling makes room', async () => {
  const [member, pkg] = [await server.member(), await largeHotel()];
  await createBooking(server, { member, pkg });
  const replies = await atOnce(12, (_, n) =>
    requestBooking(member, pkg, {}, { 'Idempotency-Key': `request-${n}` }),
  );
  expect(outcomes(replies)).toEqual([
    ...Array(10).fill(BOOKED),
    ...Array(2).fill([409, 'BOOKING-0031']),
  ]);

  const taken = replies.findIndex(({ status }) => status === 200);
  const { id } = replies[taken].body;
  const repeat = await requestBooking(member, pkg, {}, { 'Idempotency-Key': `request-${taken}` });
  expect(repeat.body.id).toBe(id);

  await member.ok('POST /api/booking/{id}/cancel', { params: { id }, body: {} });
  expect(refusalOf(await requestBooking(member, pkg))).toEqual(BOOKED);
});

test('a first request may be as large as a team needs; later ones share 600 room-nights', async () => {
  const pkg = await largeHotel();
  const month = (member, rooms) =>
    requestBooking(member, pkg, { ...MONTH, options: [[pkg.room, rooms]] });

  const team = await server.member();
  expect(refusalOf(await month(team, 99))).toEqual(BOOKED);
  expect(refusalOf(await month(team, 1))).toEqual([409, 'BOOKING-0032']);
  expect(refusalOf(await requestBooking(team, pkg, { options: [[pkg.desk, 2]] }))).toEqual(BOOKED);

  const member = await server.member();
  await month(member, 10);
  expect((await month(member, 11)).body.message).toContain('이 예약을 더하면 630박');
  expect(refusalOf(await month(member, 10))).toEqual(BOOKED);
});

test('two unpaid bookings hold a programme’s budget, until an operator allows more', async () => {
  const member = await server.member();
  const { pkg } = await subsidisedPackage(server, await createProgramme(server));
  const book = (fields) => requestBooking(member, pkg, { ...STAY, ...fields });
  expect(outcomes(await atOnce(3, () => book()))).toEqual([BOOKED, BOOKED, [409, 'SUBSIDY-0009']]);
  expect(refusalOf(await book({ participants: 0 }))).toEqual(BOOKED);

  const operator = await server.member('OPERATOR');
  const raise = (perProgramme) =>
    operator.call('PUT /api/console/members/{id}/booking-limits', {
      params: { id: member.id },
      body: { bookings: 10, perProgramme, roomNights: 600 },
    });
  expect((await raise(1)).body.message).toContain('기본값(2)보다 낮출 수 없습니다');
  expect((await raise(3)).body).toMatchObject({ perProgramme: 3, standard: { perProgramme: 2 } });
  expect(outcomes(await atOnce(2, () => book()))).toEqual([BOOKED, [409, 'SUBSIDY-0009']]);
});

test('an office’s desks limit its party, and only people with a pass hold budget', async () => {
  const programme = await createProgramme(server);
  const { pkg } = await subsidisedPackage(server, programme);
  async function seatsFor(headcount, options) {
    const member = await server.member();
    const { body } = await requestBooking(member, pkg, { ...STAY, headcount, options });
    if (!body.id) return body.errorCode;
    return (await member.ok('GET /api/subsidy/bookings/{id}', { params: { id: body.id } })).team
      .seats;
  }
  expect(await seatsFor(99, [[pkg.desk, 1]])).toBe('BOOKING-0024');
  expect(await seatsFor(20, [[pkg.desk, 1]])).toBe(1);
  expect(await seatsFor(3, [[pkg.desk, 9]])).toBe(3);
  expect(await seatsFor(99, [[pkg.activity, 99]])).toBe(0);
});
