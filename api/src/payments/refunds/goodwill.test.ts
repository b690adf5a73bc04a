import { createBooking } from '../../bookings/bookings.fixture';
import { changeBooking } from '../../bookings/changes/changes.fixture';
import { heldRooms } from '../../catalog/packages.fixture';
import { createStay, outcome } from '../../checkins/checkins.fixture';
import { readStored } from '../../testing/access/stored.fixture';
import { TEST_NOW, startTestServer } from '../../testing/test-server';
import {
  deposit,
  goodwill,
  heldByToss,
  minutesLater,
  payByCard,
  refundsOf,
  until,
} from '../payments.fixture';

let server, operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR');
});
beforeEach(() => server.travelTo(TEST_NOW));
afterAll(() => server.stop());

const amounts = async ({ id }) =>
  (await refundsOf(server, id)).map(({ cause, amount }) => [cause, amount]);
const staff = (what, { host, params }, body) =>
  host.call(`POST /api/console/bookings/{id}/${what}`, { params, body });

describe('a goodwill refund', () => {
  test('makes the later cancellation smaller, never below nothing', async () => {
    const [some, most] = [await createBooking(server), await createBooking(server)];
    await goodwill(some.host, some, 30_000);
    await goodwill(most.host, most, 190_000);
    await server.travelTo('2027-03-22T09:00:00+09:00');
    const cancel = ({ member, params }) => member.ok('POST /api/booking/{id}/cancel', { params });

    expect(
      await some.member.ok('GET /api/booking/{id}/refund', { params: some.params }),
    ).toMatchObject({
      ...{ refundAmount: 130_000, deduction: 40_000, goodwill: 30_000 },
      steps: [{ refundAmount: 130_000 }],
    });
    expect(await cancel(some)).toMatchObject({ status: '환불대기', refundAmount: 130_000 });
    expect(await cancel(most)).toMatchObject({ status: '취소', refundAmount: 0, netPaid: 10_000 });
  });

  test('is set against a change’s refund once', async () => {
    const booked = await createBooking(server);
    await goodwill(booked.host, booked, 30_000);
    const change = await changeBooking(booked, { endDate: '2027-03-23' });
    expect(change).toMatchObject({ due: -100_000, refund: 70_000 });
    await staff('cancel', booked, { reason: '시설 점검' });
    expect(await amounts(booked)).toEqual([
      ['GOODWILL', 30_000],
      ['CHANGE', 70_000],
      ['CANCELLATION', 100_000],
    ]);
  });

  test('above what is left, or at the operator’s cost by a host, is refused and stores nothing', async () => {
    const booked = await createBooking(server);
    const unpaid = await createBooking(server, { status: '결제대기' });
    await goodwill(operator, booked, 150_000, 'OPERATOR');
    await server.allMailTo('');
    const stored = await readStored(server);

    expect((await goodwill(booked.host, booked, 50_001)).body).toMatchObject({
      errorCode: 'PAYMENT-0011',
      message: '남은 결제 금액은 50,000원입니다. 그보다 많이 환불할 수 없습니다.',
    });
    expect(outcome(await goodwill(booked.host, booked, 1, 'OPERATOR'))).toBe('COMMON-0003');
    expect(outcome(await goodwill(operator, unpaid, 1))).toBe('PAYMENT-0011');
    expect(await readStored(server)).toEqual(stored);
  });

  test.each(['accept', 'drop', 'fail'])(
    'goes back to a card several times (%s)',
    async (onCancel) => {
      const booked = await createBooking(server, { status: '결제대기' });
      await payByCard(server, booked.member, booked.id, { onCancel });
      await Promise.all(
        [10_000, 10_000, 25_000].map((amount) => goodwill(operator, booked, amount)),
      );
      await until(async () => {
        await minutesLater(server, 61);
        return (await refundsOf(server, booked.id)).every(({ status }) => status === 'DONE');
      });
      expect(await heldByToss(server, booked.id)).toBe(155_000);
      expect(await booked.read()).toMatchObject({ status: '결제완료', paymentFlag: null });
    },
  );

  test('that is still owed blocks withdrawal after the stay', async () => {
    const booked = await createBooking(server);
    await server.travelTo('2027-03-26T09:00:00+09:00');
    await goodwill(booked.host, booked, 5000);
    const { status, body } = await booked.member.call('DELETE /api/member/profile/withdraw');
    expect([status, JSON.stringify(body)]).toEqual([
      409,
      expect.stringContaining('보내 드리지 못한'),
    ]);
  });
});

test('a no-show keeps past nights whole, and cancels the rest at the same-day rate', async () => {
  const booked = await createBooking(server, { startDate: '2027-03-08', endDate: '2027-03-11' });
  const came = await createStay(server);
  await came.scan(came.room, 'I');
  expect(outcome(await staff('no-show', booked))).toBe('BOOKING-0018');

  await server.travelTo('2027-03-09T00:00:00+09:00');
  expect(outcome(await staff('no-show', came))).toBe('BOOKING-0018');
  const seen = await booked.host.ok('GET /api/console/bookings/{id}', { params: booked.params });
  const { body } = await staff('no-show', booked);
  expect([seen.noShowRefund, body.refundAmount]).toEqual([160_000, 160_000]);
  expect(body.history.at(-1)).toMatchObject({ status: '환불대기', event: '노쇼' });
  expect(await heldRooms(server, booked.pkg.room.id, '2027-03-10')).toBe(0);
});

test('staff extend a payment deadline as far as the check-in day', async () => {
  const booked = await createBooking(server, { status: '결제대기' });
  const extend = (until) => staff('deadline', booked, { until });
  expect([await extend('2027-03-23'), await extend('2027-03-08')].map(outcome)).toEqual([
    'BOOKING-0026',
    'BOOKING-0026',
  ]);
  expect((await extend('2027-03-15')).body.deadline).toBe('2027-03-15T15:00:00.000Z');
  await server.travelTo('2027-03-15T23:59:00+09:00');
  expect((await deposit(operator, booked.id, 200_000)).body.status).toBe('결제완료');
});

test('a deposit cannot be struck out once a difference has been paid on top of it', async () => {
  const booked = await createBooking(server);
  await changeBooking(booked, { endDate: '2027-03-25' });
  const reply = await staff('deposit/strike', { ...booked, host: operator }, { reason: '오입력' });
  expect(outcome(reply)).toBe('PAYMENT-0010');
});
