import { STAY, createBooking } from '../bookings/bookings.fixture';
import { heldRooms } from '../catalog/packages.fixture';
import { createStay, outcome } from '../checkins/checkins.fixture';
import { TEST_NOW, startTestServer } from '../testing/test-server';
import { deposit, minutesLater, payByCard, refundsOf } from './payments.fixture';

let server, operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR', '김운영');
});
afterEach(() => server.services.clock.moveTo(new Date(TEST_NOW)));
afterAll(() => server.stop());

const strike = ({ params }) =>
  operator.call('POST /api/console/bookings/{id}/deposit/strike', {
    params,
    body: { reason: '다른 예약의 입금' },
  });
const cancel = ({ member, params }) => member.call('POST /api/booking/{id}/cancel', { params });
const mark = ({ id }, values) =>
  server.services.db.updateTable('bookings').set(values).where('id', '=', id).execute();
async function revenueOf({ host }) {
  const { days } = await host.ok('GET /api/console/dashboard', { query: { month: '2027-03' } });
  return days.reduce((sum, { revenue }) => sum + revenue, 0);
}

test('the booking waits for payment again, with its rooms, a new deadline and no pass', async () => {
  const made = await createBooking(server);
  const { qrCode } = made.booking;
  await server.travelTo('2027-03-10T17:44:00+09:00');

  const { body } = await strike(made);
  expect(body.history.at(-1)).toMatchObject({
    status: '결제대기',
    by: '운영자',
    name: '김운영',
    reason: '다른 예약의 입금',
  });
  const seenByGuest = await made.read();
  expect(seenByGuest).toMatchObject({
    status: '결제대기',
    paidAt: null,
    qrCode: null,
    deadline: expect.stringMatching(/^2027-03-11T08:44:/),
  });
  expect(JSON.stringify(seenByGuest)).not.toContain('김운영');
  expect(await heldRooms(server, made.pkg.room.id, STAY.startDate)).toBe(1);
  expect(await revenueOf(made)).toBe(0);
  const readPass = () => server.anonymous.call('GET /api/qr', { query: { code: qrCode } });
  expect(outcome(await readPass())).toBe('CHECKIN-0002');
  const { text } = await server.mailTo(made.member.email, /바로잡았습니다/);
  expect(text).toMatch(/다른 예약의 입금[^]*3월 11일 \(목\) 17:43까지 200,000원을 결제/);
  await server.mailTo(made.host.email, /바로잡았습니다/);
  const log = server.services.db.selectFrom('auditLog').select('detail');
  expect(await log.where('target', '=', `예약 ${made.id}`).orderBy('id').execute()).toEqual([
    { detail: '상태: 승인대기 → 결제대기' },
    { detail: '입금액 200,000원 · 상태: 결제대기 → 결제완료 · 결제 금액: 없음 → 200,000원' },
    { detail: '상태: 결제완료 → 결제대기 · 결제 금액: 200,000원 → 없음 · 사유: 다른 예약의 입금' },
  ]);

  await deposit(made.host, made.id, 200_000);
  expect([outcome(await readPass()), await revenueOf(made)]).toEqual(['ok', 200_000]);
  await cancel(made);
  expect(await refundsOf(server, made.id)).toMatchObject([{ amount: 200_000 }]);
});

test('cancelling afterwards refunds nothing, and an unpaid wait expires', async () => {
  const [cancelled, left] = [await createBooking(server), await createBooking(server)];
  await Promise.all([strike(cancelled), strike(left)]);
  expect((await cancel(cancelled)).body).toMatchObject({ status: '취소', refundAmount: 0 });
  expect(await refundsOf(server, cancelled.id)).toEqual([]);

  await minutesLater(server, 24 * 60);
  expect((await left.read()).status).toBe('만료');
  expect(await heldRooms(server, left.pkg.room.id, STAY.startDate)).toBe(0);
});

test('a booking that was cancelled first loses the refund of money that never came', async () => {
  const made = await createBooking(server);
  await cancel(made);
  expect((await strike(made)).body).toMatchObject({
    status: '취소',
    paidAt: null,
    refundAmount: 0,
  });
  expect(await refundsOf(server, made.id)).toMatchObject([{ status: 'VOID' }]);
  expect((await made.read()).needsRefundAccount).toBe(false);
  expect((await server.mailTo(made.member.email, /바로잡았습니다/)).text).toContain(
    '환불할 금액은 없습니다',
  );
});

test('a cancellation that returned nothing stops counting as revenue', async () => {
  const made = await createBooking(server);
  await mark(made, { status: '취소', refundAmount: 0 });
  expect(await revenueOf(made)).toBe(200_000);
  expect((await strike(made)).body).toMatchObject({ status: '취소', paidAt: null });
  expect(await revenueOf(made)).toBe(0);
});

test('a guest who has moved in gets time to pay, and cannot cancel for free', async () => {
  const stay = await createStay(server);
  await stay.scan(stay.room, 'I');
  await server.travelTo('2027-03-09T09:00:00+09:00');
  expect((await strike(stay)).body.deadline).toMatch(/^2027-03-10T00:00:/);
  expect(outcome(await stay.scan(stay.meal, 'U'))).toBe('CHECKIN-0002');
  expect(outcome(await cancel(stay))).toBe('BOOKING-0021');
});

test('a strike racing a cancellation leaves no refund, whichever wins', async () => {
  const made = await createBooking(server);
  const replies = await Promise.all([cancel(made), strike(made)]);
  expect(replies.map(outcome)).toEqual(['ok', 'ok']);
  expect(await made.read()).toMatchObject({ status: '취소', paidAt: null });
  expect((await refundsOf(server, made.id)).filter(({ status }) => status !== 'VOID')).toEqual([]);
});

test('approving is no way back from 결제완료', async () => {
  const { host, params } = await createBooking(server);
  const reply = await host.call('POST /api/console/bookings/{id}/approve', { params });
  expect(outcome(reply)).toBe('BOOKING-0018');
});

test.each([
  ['no deposit', '결제대기', () => {}, /지울 입금 기록이 없습니다/],
  ['a card', '결제대기', ({ member, id }) => payByCard(server, member, id), /카드 결제는/],
  ['a claim', '결제완료', (made) => mark(made, { claimFiled: true }), /지원금이 청구/],
  [
    'a finished stay',
    '결제완료',
    () => server.travelTo('2027-03-25T00:00:00+09:00'),
    /일정이 끝난/,
  ],
  [
    'a refund that was sent',
    '결제완료',
    async (made) => {
      await cancel(made);
      const [{ id }] = await refundsOf(server, made.id);
      await operator.ok('POST /api/console/refunds/{id}/complete', { params: { id } });
    },
    /이미 환불을 보낸/,
  ],
])('with %s, nothing is struck and the refusal says why', async (_, status, arrange, message) => {
  const made = await createBooking(server, { status });
  await arrange(made);
  const before = await made.read();
  expect(await strike(made)).toMatchObject({
    status: 409,
    body: { message: expect.stringMatching(message) },
  });
  expect(await made.read()).toEqual(before);
});
