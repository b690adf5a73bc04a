import { createBooking } from '../../bookings/bookings.fixture';
import { unfinishedJobs } from '../../platform';
import { TEST_NOW, startTestServer } from '../../testing/test-server';
import {
  authoriseCard,
  deposit,
  heldByToss,
  minutesLater,
  payByCard,
  refundsOf,
  until,
} from '../payments.fixture';
import { CARD_LOOKUP_QUEUE } from './reconcile-card';

const TOTAL = 200_000;

let server, failNextSave;
const unreliableDatabase = {
  name: 'unreliable-database',
  listen: ({ events }) =>
    events.on('booking.moved', async () => {
      if (!failNextSave) return;
      failNextSave = false;
      throw new Error('The save failed, as this test intends');
    }),
};

beforeAll(async () => {
  server = await startTestServer({
    env: { TOSS_TIMEOUT_MS: '2000' },
    extraAreas: [unreliableDatabase],
  });
  server.services.log.level = 'silent';
});
afterEach(() => server.services.clock.moveTo(new Date(TEST_NOW)));
afterAll(() => server.stop());

const approved = () => createBooking(server, { status: '결제대기' });
const pay = ({ member, id }, behaviour) => payByCard(server, member, id, behaviour);
const authorise = ({ member, id }, behaviour) => authoriseCard(server, member, id, behaviour);
const outcome = async (made) => [(await made.read()).status, await heldByToss(server, made.id)];
const cancel = ({ member, params }) => member.ok('POST /api/booking/{id}/cancel', { params });
const webhook = (data) =>
  server.anonymous.ok('POST /api/payments/toss/webhook', {
    body: { eventType: 'PAYMENT_STATUS_CHANGED', data },
  });

test('confirming, however often, charges once', async () => {
  const made = await approved();
  const card = await authorise(made);
  await Promise.all([card.confirm(), card.confirm(), card.confirm()]);
  expect((await card.confirm()).body).toMatchObject({
    status: 'DONE',
    applied: true,
    amount: TOTAL,
  });
  expect(await outcome(made)).toEqual(['결제완료', TOTAL]);
});

test('two windows for one booking charge once', async () => {
  const made = await approved();
  const cards = [await authorise(made), await authorise(made)];
  const replies = await Promise.all(cards.map((card) => card.confirm()));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await outcome(made)).toEqual(['결제완료', TOTAL]);
});

test('an altered amount is not charged', async () => {
  const made = await approved();
  expect((await (await authorise(made)).confirm({ amount: 100 })).body.errorCode).toBe(
    'PAYMENT-0004',
  );
  expect(await outcome(made)).toEqual(['결제대기', 0]);
});

test('a declined card says why, and another can be tried', async () => {
  const made = await approved();
  const { reply } = await pay(made, { onConfirm: 'decline' });
  expect(reply.body).toMatchObject({ status: 'FAILED', failure: expect.stringContaining('거절') });
  await pay(made);
  expect(await outcome(made)).toEqual(['결제완료', TOTAL]);
});

test('a hold that lapsed while the window was open is not charged', async () => {
  const made = await approved();
  const card = await authorise(made);
  server.services.clock.moveTo(new Date(made.booking.deadline));
  expect((await card.confirm()).body.errorCode).toBe('PAYMENT-0001');
  expect(await heldByToss(server, made.id)).toBe(0);
});

test('an approval whose reply was dropped is found at once', async () => {
  const made = await approved();
  expect((await pay(made, { onConfirm: 'drop' })).reply.body.status).toBe('DONE');
  expect(await outcome(made)).toEqual(['결제완료', TOTAL]);
});

test('after a time-out no second card is taken, and the sweep finishes the first', async () => {
  const made = await approved();
  expect((await pay(made, { onConfirm: 'hang' })).reply.body.status).toBe('CONFIRMING');
  const again = await made.member.call('POST /api/booking/{id}/card/order', {
    params: made.params,
  });
  expect(again.body.errorCode).toBe('PAYMENT-0005');
  await minutesLater(server, 2);
  expect(await outcome(made)).toEqual(['결제완료', TOTAL]);
});

test('a timed-out attempt that the provider let expire is closed, and the guest is told', async () => {
  const made = await approved();
  await pay(made, { onConfirm: 'hang' });
  await minutesLater(server, 11);
  expect(await outcome(made)).toEqual(['결제대기', 0]);
  await server.mailTo(made.member.email, /이루어지지 않았습니다/);
});

test('an approval that we failed to save ends as one paid booking', async () => {
  const made = await approved();
  const card = await authorise(made);
  failNextSave = true;
  expect((await card.confirm()).status).toBe(500);
  expect(await outcome(made)).toEqual(['결제대기', TOTAL]);
  await minutesLater(server, 1);
  expect(await outcome(made)).toEqual(['결제완료', TOTAL]);
});

test('rooms are kept past the deadline while a last-minute outcome is unknown', async () => {
  const made = await approved();
  await server.travelTo(new Date(Date.parse(made.booking.deadline) - 60_000));
  await pay(made, { onConfirm: 'vanish' });
  await minutesLater(server, 3);
  expect(await outcome(made)).toEqual(['결제완료', TOTAL]);
});

test.each([
  [
    'the hold lapsed',
    '만료',
    () => server.services.clock.moveTo(new Date('2027-03-10T10:00:00+09:00')),
  ],
  ['the guest cancelled', '취소', cancel],
  ['a transfer paid for it', '결제완료', ({ host, id }) => deposit(host, id, TOTAL)],
])('an approval found after %s is returned', async (_, status, meanwhile) => {
  const made = await approved();
  await pay(made, { onConfirm: 'vanish' });
  await meanwhile(made);
  await minutesLater(server, 1);
  expect(await outcome(made)).toEqual([status, 0]);
  expect(await refundsOf(server, made.id)).toMatchObject([{ cause: 'NOT_DUE', status: 'DONE' }]);
});

test('a webhook is only a hint: a false one pays nothing, and a true one settles', async () => {
  const [unpaid, paid] = [await approved(), await approved()];
  await webhook({ orderId: (await authorise(unpaid)).orderId, status: 'DONE', totalAmount: TOTAL });
  const { orderId } = await pay(paid, { onConfirm: 'vanish' });
  await Promise.all([webhook({ orderId, status: 'ABORTED' }), webhook({ orderId })]);

  await until(async () => (await paid.read()).status === '결제완료');
  expect(await outcome(unpaid)).toEqual(['결제대기', 0]);
});

test.each(['accept', 'drop'])(
  'a card refund of part of the money goes back once (%s)',
  async (onCancel) => {
    const made = await approved();
    await pay(made, { onCancel });
    await server.travelTo('2027-03-21T12:00:00+09:00');
    await cancel(made);
    await until(async () => (await made.read()).status === '환불');
    await minutesLater(server, 90);
    expect(await outcome(made)).toEqual(['환불', 20_000]);
  },
);

test('a refund whose key only replays an error is sent afresh after an hour', async () => {
  const made = await approved();
  await pay(made, { onCancel: 'fail' });
  await cancel(made);
  await minutesLater(server, 1);
  await minutesLater(server, 30);
  expect(await outcome(made)).toEqual(['환불대기', TOTAL]);
  await minutesLater(server, 31);
  await until(async () => (await made.read()).status === '환불');
  expect(await heldByToss(server, made.id)).toBe(0);
});

test("a refund that the provider refuses goes to the operator's queue", async () => {
  const made = await approved();
  await pay(made, { onCancel: 'refuse' });
  await cancel(made);
  await server.mailTo(made.member.email, /환불받을 계좌/);
  expect(await refundsOf(server, made.id)).toMatchObject([
    { method: 'TRANSFER', status: 'PENDING' },
  ]);
});

test('a confirmation that Toss puts off is never called a failure, and goes again under a new key', async () => {
  const made = await approved();
  expect((await pay(made, { onConfirm: 'busy' })).reply.body.status).toBe('CONFIRMING');
  await minutesLater(server, 2);
  expect(await outcome(made)).toEqual(['결제완료', TOTAL]);
});

test.each(['busy', 'bank', 'key'])(
  'a refund that is put off (%s) stays on the card',
  async (onCancel) => {
    const made = await approved();
    await pay(made, { onCancel });
    await cancel(made);
    await until(async () => {
      await minutesLater(server, 1);
      return (
        (await made.read()).status === '환불' ||
        (await refundsOf(server, made.id))[0].method !== 'CARD'
      );
    });
    expect(await outcome(made)).toEqual(['환불', 0]);
  },
);

describe('a cancellation in Toss’s console', () => {
  async function cancelOutside({ orderId }, cancelAmount) {
    await fetch(`${server.url}/demo/toss/console/${orderId}/cancel`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ cancelAmount }),
    });
    await webhook({ orderId });
    await until(
      async () =>
        !(await unfinishedJobs(server.services.db)).some(
          ({ queue }) => queue === CARD_LOOKUP_QUEUE,
        ),
    );
  }
  const ledgerOf = async ({ id }) =>
    (await refundsOf(server, id)).map(({ cause, method, status, amount }) => [
      cause,
      method,
      status,
      amount,
    ]);

  test('enters the ledger once, alerts operators, and counts towards a later refund', async () => {
    const [made, operator] = [await approved(), await server.member('OPERATOR')];
    await cancelOutside(await pay(made), 50_000);
    expect(await made.read()).toMatchObject({
      status: '결제완료',
      refundAmount: 50_000,
      paymentFlag: expect.stringContaining('50,000원'),
    });
    expect(await server.allMailTo(operator.email)).toMatchObject([
      {
        subject: expect.stringContaining('결제사에서 취소'),
        text: expect.stringContaining('50,000원'),
      },
    ]);

    await cancel(made);
    await until(async () => (await made.read()).status === '환불');
    expect(await ledgerOf(made)).toEqual([
      ['OUTSIDE', 'CARD', 'DONE', 50_000],
      ['CANCELLATION', 'CARD', 'DONE', 150_000],
    ]);
    expect(await made.read()).toMatchObject({ refundAmount: TOTAL, paymentFlag: null });
    expect(await heldByToss(server, made.id)).toBe(0);
  });

  test('of everything leaves nothing to return when the booking is cancelled', async () => {
    const made = await approved();
    await cancelOutside(await pay(made));
    expect(await cancel(made)).toMatchObject({ status: '취소', refundAmount: TOTAL });
    expect(await ledgerOf(made)).toEqual([['OUTSIDE', 'CARD', 'DONE', TOTAL]]);
  });

  test('settles a refund that was waiting for a transfer, which is then not sent too', async () => {
    const made = await approved();
    const card = await pay(made, { onCancel: 'refuse' });
    await cancel(made);
    await server.mailTo(made.member.email, /환불받을 계좌/);

    await cancelOutside(card, 80_000);
    expect((await ledgerOf(made))[0]).toEqual(['CANCELLATION', 'TRANSFER', 'PENDING', 120_000]);
    await cancelOutside(card);
    expect(await ledgerOf(made)).toEqual([
      ['CANCELLATION', 'CARD', 'DONE', 120_000],
      ['OUTSIDE', 'CARD', 'DONE', 80_000],
    ]);
    expect(await outcome(made)).toEqual(['환불', 0]);
  });
});
