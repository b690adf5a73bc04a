import { createBooking } from '../bookings/bookings.fixture';
import { startTestServer } from '../testing/test-server';
import { REFUND_ACCOUNT, deposit, minutesLater, refundsOf } from './payments.fixture';

let server, operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR');
});
afterAll(() => server.stop());

const queued = async ({ id }) =>
  (await operator.ok('GET /api/console/refunds')).content.filter(
    ({ bookingId }) => bookingId === id,
  );
const settle = ({ id }, how = 'complete', body) =>
  operator.call(`POST /api/console/refunds/{id}/${how}`, { params: { id }, body });

test.each([199_999, 200_001])(
  'a deposit of %i is flagged and queued for return, never taken as paid',
  async (amount) => {
    const made = await createBooking(server, { status: '결제대기' });
    const { body } = await deposit(made.host, made.id, amount);
    expect(body).toMatchObject({
      status: '결제대기',
      paymentFlag: expect.stringContaining('다르게'),
    });

    await deposit(made.host, made.id, 200_000);
    const [refund] = await queued(made);
    expect(refund).toMatchObject({ amount, cause: 'WRONG_AMOUNT', recordedBy: '시험 호스트' });
    await settle(refund);
    expect(await made.read()).toMatchObject({ status: '결제완료', paymentFlag: null });
  },
);

test('a second click records no second deposit', async () => {
  const made = await createBooking(server, { status: '결제대기' });
  const headers = { 'Idempotency-Key': 'slip-1' };
  await Promise.all([1, 2].map(() => deposit(operator, made.id, 500, { headers })));
  const replies = await Promise.all([1, 2].map(() => deposit(operator, made.id, 200_000)));

  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  const { payments } = await made.member.ok('GET /api/booking/{id}/payments', {
    params: made.params,
  });
  expect(payments.map(({ amount }) => amount)).toEqual([500, 200_000]);
});

test('a deposit before approval is refused, and a late one is returned without reopening', async () => {
  const made = await createBooking(server, { status: '승인대기' });
  expect((await deposit(operator, made.id, 200_000, { notDue: true })).status).toBe(409);
  await minutesLater(server, 25 * 60);

  expect((await deposit(operator, made.id, 200_000)).status).toBe(409);
  expect((await deposit(operator, made.id, 200_000, { notDue: true })).body.status).toBe('만료');
  expect(await queued(made)).toMatchObject([{ amount: 200_000, cause: 'NOT_DUE' }]);
  expect((await made.member.call('DELETE /api/member/profile/withdraw')).body.message).toContain(
    '환불',
  );
});

test('a mistyped deposit can be struck out, but a cancellation refund cannot', async () => {
  const made = await createBooking(server, { status: '결제대기' });
  await deposit(operator, made.id, 20_000);
  await settle((await queued(made))[0], 'void', { reason: '0 하나를 빠뜨림' });
  expect([(await made.read()).paymentFlag, await queued(made)]).toEqual([null, []]);

  await deposit(operator, made.id, 200_000);
  await made.member.ok('POST /api/booking/{id}/cancel', { params: made.params });
  expect((await settle((await queued(made))[0], 'void', { reason: '실수' })).status).toBe(409);
});

test("a transfer refund waits in the operator's queue with the member's account, sealed at rest", async () => {
  const { member, params, ...made } = await createBooking(server);
  const saveAccount = (body) =>
    member.call('PUT /api/booking/{id}/refund-account', { params, body });
  await member.ok('POST /api/booking/{id}/cancel', { params });
  expect(await queued(made)).toMatchObject([{ amount: 200_000, account: null }]);
  await server.mailTo(member.email, /환불받을 계좌/);

  expect((await saveAccount({ ...REFUND_ACCOUNT, accountNo: '12' })).status).toBe(400);
  const { body: ledger } = await saveAccount({ ...REFUND_ACCOUNT, accountNo: '１１０ 222-333444' });
  expect(ledger.refundAccount).toBe('가상은행 ****3444 (시험 회원)');
  const stored = await server.services.db.selectFrom('refundAccounts').selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain('333444');

  const [refund] = await queued(made);
  expect(refund.account.accountNo).toBe('110222333444');
  const replies = await Promise.all([settle(refund), settle(refund)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await made.read()).status).toBe('환불');
  expect(await refundsOf(server, made.id)).toMatchObject([{ status: 'DONE' }]);
});
