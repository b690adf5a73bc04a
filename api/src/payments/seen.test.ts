import { createBooking } from '../bookings/bookings.fixture';
import { createStay } from '../checkins/checkins.fixture';
import { startTestServer } from '../testing/test-server';
import { REFUND_ACCOUNT, deposit, payByCard, refundsOf, until } from './payments.fixture';

const OTHER_ACCOUNT = { bank: '새은행', accountNo: '999888777666', holder: '다른 이름' };

let server, operator;
beforeAll(async () => {
  server = await startTestServer({ env: { TOSS_TIMEOUT_MS: '300' } });
  operator = await server.member('OPERATOR');
});
afterAll(() => server.stop());

const saveAccount = ({ member, params }, body) =>
  member.call('PUT /api/booking/{id}/refund-account', { params, body });
const cancel = ({ member, params }, body) =>
  member.call('POST /api/booking/{id}/cancel', { params, body });
const complete = ({ id }, version) =>
  operator.call('POST /api/console/refunds/{id}/complete', { params: { id }, body: { version } });
async function queued({ id }, status = 'PENDING') {
  const { content } = await operator.ok('GET /api/console/refunds', { query: { status } });
  return content.find(({ bookingId }) => bookingId === id);
}

test('a refund is not completed against a replaced account, and names the one that was paid', async () => {
  const made = await createBooking(server);
  const { member, host, params } = made;
  await saveAccount(made, REFUND_ACCOUNT);
  await cancel(made);
  const onScreen = await queued(made);
  await saveAccount(made, OTHER_ACCOUNT);

  const { status, body } = await complete(onScreen, onScreen.version);
  expect([status, (await made.read()).status]).toEqual([409, '환불대기']);
  expect(body.message).toContain('새은행 999888777666 (다른 이름)');
  expect((await complete(onScreen, body.details.version)).status).toBe(200);

  expect((await saveAccount(made, REFUND_ACCOUNT)).body.message).toContain('환불이 이미 끝나');
  expect((await queued(made, 'DONE')).account).toEqual(OTHER_ACCOUNT);
  const paidTo = '새은행 ****7666 (다른 이름)';
  expect((await member.ok('GET /api/booking/{id}/payments', { params })).refunds).toMatchObject([
    { paidTo },
  ]);
  expect((await server.mailTo(member.email, /환불이 완료/)).text).toContain(paidTo);
  const seenByHost = await host.ok('GET /api/console/bookings/{id}/payments', { params });
  expect(seenByHost.refunds).toMatchObject([{ paidTo: null }]);

  await member.ok('DELETE /api/member/profile/withdraw');
  expect(await refundsOf(server, made.id)).toMatchObject([{ sealedPaidAccount: null }]);
});

test('a finished refund keeps its account when a later one goes elsewhere', async () => {
  const made = await createBooking(server, { status: '결제대기' });
  await deposit(operator, made.id, 500);
  await saveAccount(made, OTHER_ACCOUNT);
  await complete(await queued(made));
  await deposit(operator, made.id, 200_000);
  expect((await saveAccount(made, REFUND_ACCOUNT)).status).toBe(200);
  expect((await queued(made, 'DONE')).account).toEqual(OTHER_ACCOUNT);
});

describe('staff who cancel', () => {
  async function cancelAfter({ host, params }, meanwhile) {
    const { version } = await host.ok('GET /api/console/bookings/{id}', { params });
    await meanwhile();
    const body = { reason: '시설 점검', version };
    return (await host.call('POST /api/console/bookings/{id}/cancel', { params, body })).body;
  }

  test('are asked again, with the amount, once a deposit has arrived', async () => {
    const made = await createBooking(server, { status: '결제대기' });
    const { message } = await cancelAfter(made, () => deposit(operator, made.id, 200_000));
    expect(message).toContain('결제한 200,000원이 전액 환불됩니다');
    expect((await made.read()).status).toBe('결제완료');
  });

  test('are told what the guest has used', async () => {
    const stay = await createStay(server);
    const { message } = await cancelAfter(stay, async () => {
      await stay.scan(stay.room, 'I');
      await stay.scan(stay.meal, 'U', { quantity: 2 });
      await stay.scan(stay.meal, 'U');
    });
    const { used } = await stay.host.ok('GET /api/console/bookings/{id}', { params: stay.params });
    expect(used).toEqual([`${stay.pkg.room.name} 체크인`, '조식 3개 사용']);
    expect(message).toContain(used.join(', '));
  });
});

test('a guest who saw nothing paid is asked again once it is', async () => {
  const made = await createBooking(server);
  const { body } = await cancel(made, { expectedUnpaid: true });
  expect(body).toMatchObject({
    errorCode: 'BOOKING-0020',
    message: expect.stringContaining('결제가 완료'),
  });
});

test('refund rules that a colleague changed are refused with the change, which is audited', async () => {
  const rules = await operator.ok('GET /api/console/refund-rules');
  const save = (changes) =>
    operator.call('PUT /api/console/refund-rules', { body: { ...rules, ...changes } });
  const holidays = [...rules.holidays, { day: '2027-04-14', name: '임시공휴일' }];
  await save({ graceHours: 12, holidays });

  const changes = '무료 취소: 24시간 → 12시간 · 공휴일 2027-04-14: 없음 → 임시공휴일';
  expect((await save({ graceHours: 48 })).body.message).toContain(changes);
  const log = server.services.db.selectFrom('auditLog').select('detail');
  expect(await log.where('action', '=', '환불 규정 수정').execute()).toEqual([{ detail: changes }]);
});

describe('a booking and its row in the list', () => {
  const bothOf = async (made) => [await made.read(), ...(await made.member.ok('GET /api/booking'))];

  test('say that a charge is in flight, and give no account to transfer to', async () => {
    const made = await createBooking(server, { status: '결제대기' });
    expect(made.booking.cardConfirming).toBe(false);
    await payByCard(server, made.member, made.id, { onConfirm: 'hang' });
    expect(await bothOf(made)).toMatchObject([
      { cardConfirming: true, transfer: null },
      { cardConfirming: true },
    ]);
  });

  test('ask for an account once a card refund is refused, until one is given', async () => {
    const made = await createBooking(server, { status: '결제대기' });
    await payByCard(server, made.member, made.id, { onCancel: 'refuse' });
    await cancel(made);
    await until(async () => (await refundsOf(server, made.id))[0].method === 'TRANSFER');
    const needs = async () => (await bothOf(made)).map((each) => each.needsRefundAccount);
    expect(await needs()).toEqual([true, true]);
    await saveAccount(made, REFUND_ACCOUNT);
    expect(await needs()).toEqual([false, false]);
  });
});
