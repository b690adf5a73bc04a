import { createPackage, heldRooms } from '../catalog/packages.fixture';
import { deposit } from '../payments/payments.fixture';
import { TEST_NOW, startTestServer } from '../testing/test-server';
import { STAY, createBooking } from './bookings.fixture';

let server;
beforeAll(async () => (server = await startTestServer()));
afterEach(() => server.services.clock.moveTo(new Date(TEST_NOW)));
afterAll(() => server.stop());

const held = ({ pkg }, night = STAY.startDate) => heldRooms(server, pkg.room.id, night);
const statusOf = async (made) => (await made.read()).status;
const decide = ({ host, params }, what, body) =>
  host.call(`POST /api/console/bookings/{id}/${what}`, { params, body });
const cancel = ({ member, params }, body) =>
  member.call('POST /api/booking/{id}/cancel', { params, body });
const preview = ({ member, params }) => member.ok('GET /api/booking/{id}/refund', { params });

test('approval shows where to pay, payment gives the pass, and the stay ends by itself', async () => {
  const made = await createBooking(server, { status: '결제대기' });
  expect(made.booking).toMatchObject({
    qrCode: null,
    transfer: { bank: '가상은행', depositor: `예약${made.id}` },
  });
  expect((await server.mailTo(made.member.email, /승인/)).text).toContain('000-0000-0000-00');

  const { body: seenByStaff } = await deposit(made.host, made.id, 200_000);
  expect(seenByStaff).not.toHaveProperty('qrCode');
  expect(await made.read()).toMatchObject({
    qrCode: expect.stringMatching(/^\d{40}$/),
    transfer: null,
    deadline: null,
  });

  await server.travelTo('2027-03-24T23:58:00+09:00');
  expect(await statusOf(made)).toBe('결제완료');
  await server.travelTo('2027-03-25T00:00:00+09:00');
  expect((await made.read()).history.map(({ status, by }) => `${by} ${status}`)).toEqual([
    '예약자 승인대기',
    '호스트 결제대기',
    '호스트 결제완료',
    '시스템 이용완료',
  ]);
  expect(await held(made)).toBe(1);
});

test('a booking that costs nothing is confirmed by its approval', async () => {
  const pkg = await createPackage(server, { room: { price: 0 } });
  const made = await createBooking(server, { status: '결제대기', pkg });
  expect(made.booking.status).toBe('결제완료');
  expect((await cancel(made)).body).toMatchObject({ status: '취소', refundAmount: 0 });
});

test('a rejection needs a reason, which the guest reads, and frees the room', async () => {
  const made = await createBooking(server, { status: '승인대기' });
  expect((await decide(made, 'reject', { reason: ' ' })).body.message).toBe(
    '반려 사유를 입력해 주세요.',
  );
  await decide(made, 'reject', { reason: '시설 점검' });

  expect((await made.read()).history.at(-1)).toMatchObject({ status: '반려', reason: '시설 점검' });
  expect(await held(made)).toBe(0);
  expect((await decide(made, 'approve')).status).toBe(409);
  const log = server.services.db.selectFrom('auditLog').select('action');
  expect(await log.where('target', '=', `예약 ${made.id}`).execute()).toEqual([
    { action: '예약 반려' },
  ]);
});

test.each(['승인대기', '결제대기'])(
  '%s expires after 24 hours and frees the room',
  async (status) => {
    const made = await createBooking(server, { status });
    await server.travelTo('2027-03-09T09:59:00+09:00');
    expect(await statusOf(made)).toBe(status);
    await server.travelTo('2027-03-09T10:05:00+09:00');
    expect([await statusOf(made), await held(made)]).toEqual(['만료', 0]);
  },
);

test('a wait ends with the check-in day, even before the sweep comes by', async () => {
  const made = await createBooking(server, {
    status: '승인대기',
    startDate: '2027-03-08',
    endDate: '2027-03-10',
  });
  expect(made.booking.deadline).toBe('2027-03-08T15:00:00.000Z');
  server.services.clock.moveTo(new Date(made.booking.deadline));
  expect((await decide(made, 'approve')).body.errorCode).toBe('BOOKING-0019');
});

test('a cancellation racing a rejection leaves one final status, and the room comes back once', async () => {
  const bystander = await createBooking(server, { status: '승인대기' });
  const { member, host, pkg } = bystander;
  for (let round = 0; round < 5; round++) {
    const made = await createBooking(server, { status: '승인대기', member, host, pkg });
    const replies = await Promise.all([cancel(made), decide(made, 'reject', { reason: '만실' })]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await made.read()).history).toHaveLength(2);
    expect(await held(made)).toBe(1);
  }
});

test('an unpaid booking cancels free', async () => {
  const made = await createBooking(server, { status: '결제대기' });
  expect(await preview(made)).toMatchObject({ refundAmount: 0, deduction: 0, obstacle: null });
  expect((await cancel(made)).body).toMatchObject({ status: '취소', refundAmount: 0 });
});

test('a paid guest sees the refund shrink, is asked again when it has, and frees the room at once', async () => {
  const made = await createBooking(server, {
    pkg: await createPackage(server, { regType: 'GOVERNMENT' }),
  });
  expect((await preview(made)).steps).toEqual([
    { until: '2027-03-20T15:00:00.000Z', refundAmount: 206_000, deduction: 0 },
    { until: '2027-03-21T15:00:00.000Z', refundAmount: 186_000, deduction: 20_000 },
    { until: null, refundAmount: 166_000, deduction: 40_000 },
  ]);

  await server.travelTo('2027-03-21T00:00:00+09:00');
  const stale = await cancel(made, { expectedRefund: 206_000 });
  expect([stale.status, stale.body.details]).toEqual([409, { refundAmount: 186_000 }]);
  expect((await cancel(made)).body).toMatchObject({
    status: '환불대기',
    refundAmount: 186_000,
    qrCode: null,
  });
  expect(await held(made)).toBe(0);
  expect((await cancel(made)).status).toBe(409);
});

test('once checked in only staff can cancel, and they return everything', async () => {
  const made = await createBooking(server);
  await server.travelTo('2027-03-22T16:00:00+09:00');
  const { qrCode: code, lines } = made.booking;
  await made.host.ok('POST /api/console/checkins', {
    body: { code, bookingOptionId: lines[0].id, div: 'I', quantity: 1 },
  });

  expect((await cancel(made)).body.errorCode).toBe('BOOKING-0021');
  const { body } = await decide(made, 'cancel', { reason: '태풍' });
  expect(body).toMatchObject({ status: '환불대기', refundAmount: 200_000 });
});

test('an edit of the refund rules reaches new bookings only, and a stale edit is refused', async () => {
  const operator = await server.member('OPERATOR');
  const save = (body) => operator.call('PUT /api/console/refund-rules', { body });
  const before = await createBooking(server);
  const rules = await operator.ok('GET /api/console/refund-rules');
  expect(rules.holidays).toContainEqual({ day: '2027-05-05', name: '어린이날' });

  expect((await save({ ...rules, tiers: rules.tiers.slice(0, -1) })).status).toBe(400);
  expect((await save({ ...rules, peakSeasons: [{ from: '03-01', to: '03-31' }] })).status).toBe(
    200,
  );
  expect((await save(rules)).body.errorCode).toBe('BOOKING-0022');

  const after = await createBooking(server);
  const lastRefund = async (made) => (await preview(made)).steps.at(-1).refundAmount;
  expect([await lastRefund(before), await lastRefund(after)]).toEqual([160_000, 40_000]);
  const query = { ...STAY, subtotal: 200_000 };
  expect((await server.anonymous.ok('GET /api/refund-schedule', { query })).steps).toEqual(
    (await preview(after)).steps,
  );
});

test('the calendar file covers the stay, keeps typed text as text and leaves out the pass', async () => {
  const name = `바다, 산; ${'아주 긴 이름 '.repeat(8)}\nEND:VEVENT`;
  const { member, params, booking } = await createBooking(server, {
    pkg: await createPackage(server, { name }),
  });
  const file = await member.ok('GET /api/booking/{id}/calendar', { params });

  expect(
    Math.max(...file.split('\r\n').map((line) => Buffer.byteLength(line))),
  ).toBeLessThanOrEqual(75);
  expect(file.replaceAll('\r\n ', '').split('\r\n')).toEqual(
    expect.arrayContaining([
      'DTSTART;VALUE=DATE:20270322',
      'DTEND;VALUE=DATE:20270325',
      `SUMMARY:바다\\, 산\\; ${'아주 긴 이름 '.repeat(8)}\\nEND:VEVENT`,
    ]),
  );
  expect(file).not.toContain(booking.qrCode);
});

test('an open booking blocks withdrawal; afterwards the guest is sealed away for five years', async () => {
  const made = await createBooking(server, { status: '승인대기' });
  const withdraw = () => made.member.call('DELETE /api/member/profile/withdraw');
  expect((await withdraw()).body.message).toContain(`예약번호 ${made.id}`);
  await cancel(made, { reason: '출장 취소' });
  expect((await withdraw()).status).toBe(200);

  const retained = () => server.services.db.selectFrom('retainedGuests').selectAll().execute();
  const seenByHost = () => made.host.ok('GET /api/console/bookings/{id}', { params: made.params });
  expect((await seenByHost()).guest.email).toBeNull();
  await server.travelTo('2032-03-07T10:00:00+09:00');
  expect(await retained()).toMatchObject([{ memberId: made.member.id }]);
  expect(JSON.stringify(await retained())).not.toContain(made.member.email);
  await server.travelTo('2032-03-09T10:00:00+09:00');
  expect([await retained(), (await seenByHost()).history.at(-1).reason]).toEqual([[], null]);
});
