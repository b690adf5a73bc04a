import { HOLDING_STATUSES, STRIKE_MOVES, mayMove } from '@workation/shared/rules/booking-status';
import { addDays, nightsOf } from '@workation/shared/rules/dates';
import fc from 'fast-check';
import { sql } from 'kysely';
import { requestBooking } from '../bookings/bookings.fixture';
import { createPackage } from '../catalog/packages.fixture';
import { startTestServer } from '../testing/test-server';
import { authoriseCard, deposit, heldByToss, minutesLater, refundsOf } from './payments.fixture';

const ROOMS = 6;
const HOUR = 60;
const MAX_SWEEPS = 20;

let server, member, operator;
const seen = new Set();
beforeAll(async () => {
  server = await startTestServer({ env: { TOSS_TIMEOUT_MS: '300' } });
  [member, operator] = [await server.member(), await server.member('OPERATOR')];
});
afterAll(() => server.stop());

const rows = (table, column, values) =>
  server.services.db
    .selectFrom(table)
    .selectAll()
    .where(column, '=', sql`any(${values})`)
    .execute();
const sum = (list, field) => list.reduce((total, item) => total + item[field], 0);
const staff = (what, { id }) =>
  operator.call(`POST /api/console/bookings/{id}/${what}`, {
    params: { id },
    body: { reason: '사정' },
  });

/** Each action usually picks a booking in the status where it does something, and gives its reply. */
const ACTIONS = {
  approve: ['승인대기', (booking) => staff('approve', booking)],
  reject: ['승인대기', (booking) => staff('reject', booking)],
  hostCancel: ['결제완료', (booking) => staff('cancel', booking)],
  strike: ['결제완료', (booking) => staff('deposit/strike', booking)],
  strikeCancelled: ['환불대기', (booking) => staff('deposit/strike', booking)],
  cancel: [
    '결제완료',
    ({ id }) => member.call('POST /api/booking/{id}/cancel', { params: { id } }),
  ],
  deposit: [
    '결제대기',
    ({ id, totalPrice }, { count }) =>
      deposit(operator, id, totalPrice - (count === 1), { notDue: true }),
  ],
  card: [
    '결제대기',
    async ({ id }, { onConfirm, onCancel }) => {
      const order = await member.call('POST /api/booking/{id}/card/order', { params: { id } });
      if (order.status !== 200) return order;
      // A rival action in the same batch may still close the booking first.
      const card = await authoriseCard(server, member, id, { onConfirm, onCancel }).catch(
        (error) => {
          expect(error.message).toContain('answered 409');
        },
      );
      return card?.confirm();
    },
  ],
  sendRefund: [
    '환불대기',
    async ({ id }) => {
      const refund = (await refundsOf(server, id)).at(-1);
      return (
        refund &&
        operator.call('POST /api/console/refunds/{id}/complete', { params: { id: refund.id } })
      );
    },
  ],
  eat: [
    '결제완료',
    async ({ id, qrCode }, { count }) => {
      const meal = (await rows('bookingOptions', 'bookingId', [id])).find(
        ({ name }) => name === '조식',
      );
      const body = { code: qrCode ?? '0', bookingOptionId: meal.id, div: 'U', quantity: count };
      return operator.call('POST /api/console/checkins', { body });
    },
  ],
};

async function act(pkg, step) {
  const { kind, pick, count } = step;
  if (kind === 'request') {
    const startDate = addDays(server.services.clock.today(), pick === 0 ? 2 : 0);
    const options = [
      [pkg.room, 1 + (pick % 2)],
      [pkg.meal, 3],
    ];
    return requestBooking(member, pkg, { startDate, endDate: addDays(startDate, count), options });
  }
  const [status, run] = ACTIONS[kind];
  const all = (await rows('bookings', 'packageId', [pkg.id])).sort((a, b) => a.id - b.id);
  const apt = all.filter((booking) => booking.status === status);
  const choices = pick === 5 ? all : apt;
  return choices.length > 0 ? run(choices[pick % choices.length], step) : undefined;
}

async function expectRoomsAndUse(pkg) {
  const bookings = await rows('bookings', 'packageId', [pkg.id]);
  const ids = bookings.map(({ id }) => id);
  const lines = await rows('bookingOptions', 'bookingId', ids);
  for (const { night, held } of await rows('roomNights', 'optionId', [pkg.room.id])) {
    const staying = bookings
      .filter(
        ({ status, startDate, endDate }) =>
          HOLDING_STATUSES.includes(status) && nightsOf(startDate, endDate).includes(night),
      )
      .flatMap(({ id }) =>
        lines.filter((line) => line.bookingId === id && line.optionId === pkg.room.id),
      );
    expect(held).toBe(sum(staying, 'quantity'));
    expect(held).toBeLessThanOrEqual(ROOMS);
  }
  const uses = await rows('checkins', 'bookingId', ids);
  for (const { id, quantity } of lines) {
    expect(
      sum(
        uses.filter((use) => use.bookingOptionId === id),
        'quantity',
      ),
    ).toBeLessThanOrEqual(quantity);
  }
}

async function expectSettledMoney({ id, status, paidAt, totalPrice, refundAmount }) {
  const taken = (await rows('payments', 'bookingId', [id])).filter(
    (payment) => payment.status === 'DONE',
  );
  const returned = (await refundsOf(server, id)).filter((refund) => refund.status !== 'VOID');
  const byCard = (list) =>
    sum(
      list.filter(({ method }) => method === 'CARD'),
      'amount',
    );
  expect(returned.filter((refund) => refund.status !== 'DONE')).toEqual([]);
  expect(status).not.toBe('환불대기');
  expect(sum(taken, 'amount') - sum(returned, 'amount')).toBe(
    paidAt ? totalPrice - (refundAmount ?? 0) : 0,
  );
  expect(await heldByToss(server, id)).toBe(byCard(taken) - byCard(returned));

  if ((await rows('checkins', 'bookingId', [id])).length > 0) seen.add('used');
  const history = (await rows('bookingMoves', 'bookingId', [id])).sort((a, b) => a.id - b.id);
  const strikes = history.filter(
    (move, i) => i > 0 && !mayMove(history[i - 1].status, move.status),
  );
  for (const move of strikes) {
    expect(move.status).toBe(STRIKE_MOVES[history[history.indexOf(move) - 1].status]);
    seen.add('struck');
  }
  const struck = (await rows('payments', 'bookingId', [id])).filter(
    ({ method, status }) => method === 'TRANSFER' && status === 'FAILED',
  );
  expect(struck).toHaveLength(strikes.length);
  for (const name of [status, ...returned.flatMap(({ method, cause }) => [method, cause])])
    seen.add(name);
}

/** Lets every job and the operator finish what is owed. */
async function settle(pkg) {
  const isAtProvider = async () =>
    (await rows('payments', 'status', ['CONFIRMING'])).length > 0 ||
    (await rows('refunds', 'status', ['PENDING'])).some(({ method }) => method === 'CARD');
  for (let tries = 0; tries < MAX_SWEEPS && (await isAtProvider()); tries++) {
    await minutesLater(server, tries === 0 ? 2 : HOUR + 1);
  }
  const { content } = await operator.ok('GET /api/console/refunds', { query: { size: 100 } });
  for (const { id } of content)
    await operator.ok('POST /api/console/refunds/{id}/complete', { params: { id } });
  for (const booking of await rows('bookings', 'packageId', [pkg.id]))
    await expectSettledMoney(booking);
}

const often = ['request', 'approve', 'approve', 'card', 'eat'];
const step = fc.record({
  kind: fc.constantFrom(
    ...often,
    ...often,
    'request',
    'card',
    'cancel',
    'deposit',
    'deposit',
    'strike',
    ...Object.keys(ACTIONS),
  ),
  pick: fc.nat(5),
  count: fc.integer({ min: 1, max: 3 }),
  onConfirm: fc.constantFrom('approve', 'approve', 'decline', 'hang', 'drop', 'vanish'),
  onCancel: fc.constantFrom('accept', 'refuse', 'drop', 'fail'),
});
const round = fc.record({
  together: fc.array(step, { minLength: 1, maxLength: 3 }),
  wait: fc.constantFrom(...Array(20).fill(0), 2, 2, 15, 25 * HOUR),
});

test('stock, money and use stay right through random requests, faults and races', async () => {
  const property = fc.asyncProperty(
    fc.array(round, { minLength: 40, maxLength: 40 }),
    async (rounds) => {
      const pkg = await createPackage(server, {
        hostId: operator.id,
        regType: 'GOVERNMENT',
        room: { defaultRooms: ROOMS },
      });
      for (const { together, wait } of rounds) {
        const replies = await Promise.all(together.map((each) => act(pkg, each)));
        expect(replies.filter((reply) => reply?.status >= 500)).toEqual([]);
        if (wait > 0) await minutesLater(server, wait);
        await expectRoomsAndUse(pkg);
      }
      await settle(pkg);
    },
  );
  await fc.assert(property, { seed: 20270308, numRuns: 5, endOnFailure: true, unbiased: true });

  // The run proves nothing unless it got this far.
  expect([...seen]).toEqual(
    expect.arrayContaining([
      '환불',
      '만료',
      '반려',
      'CARD',
      'TRANSFER',
      'CANCELLATION',
      'NOT_DUE',
      'used',
      'struck',
    ]),
  );
}, 180_000);
