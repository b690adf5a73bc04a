import { createPackage } from '../../catalog/packages.fixture';
import { startTestServer } from '../../testing/test-server';
import { STAY, requestBooking } from '../bookings.fixture';

let server;
let member;
beforeAll(async () => {
  server = await startTestServer();
  member = await server.member();
});
afterAll(() => server.stop());

const ask = (pkg, fields, headers) =>
  requestBooking(member, pkg, { knownBooking: 0, ...fields }, headers);

test('the member is told of their first booking, and may go on, once', async () => {
  const pkg = await createPackage(server);
  const { body: first } = await ask(pkg);

  const told = await ask(pkg, { startDate: '2027-03-23', endDate: '2027-03-26' });
  expect([told.status, told.body.errorCode]).toEqual([409, 'BOOKING-0030']);
  expect(told.body.details).toEqual({ bookingId: first.id });
  expect(told.body.message).toMatch(new RegExp(`예약번호 ${first.id}.승인대기.*3월\\s22일`));

  const { body: second } = await ask(pkg, { knownBooking: first.id });
  expect((await ask(pkg, { knownBooking: first.id })).body.details).toEqual({
    bookingId: second.id,
  });
});

test('whoever took the last room hears of their booking, not that it is sold out', async () => {
  const pkg = await createPackage(server, { room: { defaultRooms: 1 } });
  await ask(pkg);
  expect((await ask(pkg)).body.errorCode).toBe('BOOKING-0030');
});

test('two tabs that send at once make one booking', async () => {
  const pkg = await createPackage(server);
  const desk = { options: [[pkg.desk, 1]] };
  const replies = await Promise.all([ask(pkg, desk), ask(pkg, desk), ask(pkg, desk)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
});

test('a retry after a lost reply is the same booking, with no question', async () => {
  const pkg = await createPackage(server);
  const send = () => ask(pkg, {}, { 'Idempotency-Key': 'lost-reply' });
  const { body: first } = await send();
  expect(await send()).toMatchObject({ status: 200, body: { id: first.id } });
});

test('nothing else is asked about', async () => {
  const pkg = await createPackage(server);
  const { body: cancelled } = await ask(pkg);
  await member.ok('POST /api/booking/{id}/cancel', { params: { id: cancelled.id }, body: {} });

  const replies = {
    afterCancelling: await ask(pkg),
    theNextNight: await ask(pkg, { startDate: STAY.endDate, endDate: '2027-03-25' }),
    anotherPackage: await ask(await createPackage(server)),
    anotherMember: await requestBooking(await server.member(), pkg, { knownBooking: 0 }),
    anOlderClient: await requestBooking(member, pkg),
  };
  expect(Object.keys(replies).filter((name) => replies[name].status !== 200)).toEqual([]);
});
