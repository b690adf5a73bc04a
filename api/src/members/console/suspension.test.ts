import { createBooking, requestBooking } from '../../bookings/bookings.fixture';
import { askChange } from '../../bookings/changes/changes.fixture';
import { createPackage } from '../../catalog/packages.fixture';
import { createStay, outcome } from '../../checkins/checkins.fixture';
import { REFUND_ACCOUNT, authoriseCard, heldByToss } from '../../payments/payments.fixture';
import { QUESTION } from '../../support/support.fixture';
import { startTestServer } from '../../testing/test-server';

let server, operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR');
});
afterAll(() => server.stop());

const suspend = ({ id }) =>
  operator.call('POST /api/console/members/{id}/suspension', {
    params: { id },
    body: { reason: '허위 예약 반복' },
  });
const lift = ({ id }) =>
  operator.ok('DELETE /api/console/members/{id}/suspension', { params: { id } });

test('a suspended member is told why, and cannot book until it is lifted', async () => {
  const [member, pkg] = [await server.member(), await createPackage(server)];
  await suspend(member);
  expect(outcome(await requestBooking(member, pkg))).toBe('MEMBER-0006');
  expect((await member.ok('GET /api/auth/userInfo')).suspensionReason).toBe('허위 예약 반복');
  expect((await server.mailTo(member.email, /정지되었/)).text).toContain('사유: 허위 예약 반복');

  await lift(member);
  expect(outcome(await requestBooking(member, pkg))).toBe('ok');
  const { content } = await operator.ok('GET /api/console/audit', { query: { q: '회원 정지' } });
  expect(content.map(({ action }) => action)).toEqual(['회원 정지 해제', '회원 정지']);
});

test('their paid stay is used, shortened or refunded as before', async () => {
  const member = await server.member();
  const stay = await createStay(server, { member });
  const [shortened, cancelled] = [
    await createBooking(server, { member }),
    await createBooking(server, { member }),
  ];
  await suspend(member);

  expect(outcome(await stay.scan(stay.room, 'I'))).toBe('ok');
  expect((await stay.read()).qrCode).toBe(stay.code);
  expect(outcome(await askChange(shortened, { endDate: '2027-03-25' }))).toBe('MEMBER-0006');
  expect(outcome(await askChange(shortened, { endDate: '2027-03-23' }))).toBe('ok');

  const { params } = cancelled;
  await member.ok('POST /api/booking/{id}/cancel', { params });
  const { refunds } = await member.ok('PUT /api/booking/{id}/refund-account', {
    params,
    body: REFUND_ACCOUNT,
  });
  await operator.ok('POST /api/console/refunds/{id}/complete', { params: { id: refunds[0].id } });
  expect(await cancelled.read()).toMatchObject({ status: '환불', refundAmount: 200_000 });
});

test('what they had not paid goes no further, even from a card window that was open', async () => {
  const member = await server.member();
  const asked = await createBooking(server, { member, status: '승인대기' });
  const approved = await createBooking(server, { member, status: '결제대기' });
  const card = await authoriseCard(server, member, approved.id);
  await suspend(member);

  expect(
    outcome(
      await asked.host.call('POST /api/console/bookings/{id}/approve', { params: asked.params }),
    ),
  ).toBe('BOOKING-0027');
  expect(outcome(await card.confirm())).toBe('MEMBER-0006');
  expect(await heldByToss(server, approved.id)).toBe(0);
});

test('they can write to the operators and about their own booking, but to no other host', async () => {
  const { member, id, pkg } = await createBooking(server);
  await suspend(member);
  const ask = async (about) =>
    outcome(await member.call('POST /api/qna', { form: { ...QUESTION, ...about } }));
  expect([await ask(), await ask({ bookingId: id }), await ask({ packageId: pkg.id })]).toEqual([
    'ok',
    'ok',
    'MEMBER-0006',
  ]);
});

test('a suspended host’s package takes no booking, while their guests’ passes work', async () => {
  const { host, pkg, code, room, member } = await createStay(server);
  await suspend(host);
  expect(outcome(await requestBooking(member, pkg))).toBe('BOOKING-0002');
  await operator.ok('POST /api/console/checkins', {
    body: { code, bookingOptionId: room, div: 'I' },
  });
  await lift(host);
  expect(outcome(await requestBooking(member, pkg))).toBe('ok');
});

test('no operator is ever suspended', async () => {
  expect(outcome(await suspend(operator))).toBe('MEMBER-0007');
  const member = await server.member();
  await suspend(member);
  const promotion = { params: { id: member.id }, body: { role: 'OPERATOR' } };
  expect(outcome(await operator.call('PUT /api/console/members/{id}/role', promotion))).toBe(
    'MEMBER-0007',
  );
});
