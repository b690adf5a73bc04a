import { HOLDING_STATUSES, STRIKE_MOVES, mayMove } from '@workation/shared/rules/booking-status';
import { addDays } from '@workation/shared/rules/dates';
import { shareOut } from '@workation/shared/rules/settlement';
import fc from 'fast-check';
import { sql } from 'kysely';
import { requestBooking } from '../bookings/bookings.fixture';
import { approveChange, stayOf } from '../bookings/changes/changes.fixture';
import { createPackage, setRates, setWeekendPrice } from '../catalog/packages.fixture';
import { saveAccount } from '../settlement/settlement.fixture';
import { startTestServer } from '../testing/test-server';
import {
  authoriseCard,
  deposit,
  goodwill,
  heldByToss,
  minutesLater,
  refundsOf,
} from './payments.fixture';

const ROOMS = 12;
const HOUR = 60;
const WEEK = 7 * 24 * HOUR;
const MAX_SWEEPS = 20;

let server, member, host, operator;
const seen = new Set();
beforeAll(async () => {
  server = await startTestServer({ env: { TOSS_TIMEOUT_MS: '300' } });
  [member, operator] = [await server.member(), await server.member('OPERATOR')];
  host = await server.member('HOST');
  await saveAccount(host);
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

const paying = ({ id, totalPrice, change }, { count, pick }) =>
  deposit(pick % 2 ? host : operator, id, (change?.plan.due ?? totalPrice) - (count === 1), {
    notDue: true,
  });

async function payingByCard({ id }, { onConfirm, onCancel }) {
  const order = await member.call('POST /api/booking/{id}/card/order', { params: { id } });
  if (order.status !== 200) return order;
  // A rival action in the same batch may still close the booking first.
  const card = await authoriseCard(server, member, id, { onConfirm, onCancel }).catch((error) => {
    expect(error.message).toContain('answered 409');
  });
  return card?.confirm();
}

/** A move, more or fewer nights, or other quantities. */
async function changing(booking, { count, pick }, pkg) {
  const lines = await rows('bookingOptions', 'bookingId', [booking.id]);
  const endDate = addDays(booking.endDate, pick % 2 ? 1 : -1);
  const options = [
    [pkg.room, 1 + (pick % 2)],
    [pkg.meal, 1 + pick],
  ];
  const fields = [
    { startDate: addDays(booking.startDate, 1), endDate: addDays(booking.endDate, 1) },
    { endDate },
    { options },
  ];
  return member.call('POST /api/booking/{id}/changes', {
    params: { id: booking.id },
    body: stayOf({ booking: { ...booking, lines } }, fields[count - 1]),
  });
}

/** Each action usually picks a booking in the state where it does something, and gives its reply. */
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
  deposit: ['결제대기', paying],
  card: ['결제대기', payingByCard],
  change: ['결제완료', changing],
  changeAtOnce: [
    '결제완료',
    async (...given) => {
      const reply = await changing(...given);
      return reply.status === 200 ? approveChange({ host }, reply.body) : reply;
    },
  ],
  approveChange: ['변경 승인대기', ({ change }) => change && approveChange({ host }, change)],
  depositDue: ['변경 결제대기', paying],
  cardDue: ['변경 결제대기', payingByCard],
  noShow: ['도착일 지남', (booking) => staff('no-show', booking)],
  goodwill: [
    '결제완료',
    (params, { pick, count }) =>
      goodwill(operator, { params }, count * 40_001, pick % 2 ? 'HOST' : 'OPERATOR'),
  ],
  lateGoodwill: ['이용완료', (params, { count }) => goodwill(host, { params }, count * 30_001)],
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

/** Each with its open change, if it has one. */
async function readBookings(pkg) {
  const bookings = (await rows('bookings', 'packageId', [pkg.id])).sort((a, b) => a.id - b.id);
  const ids = bookings.map(({ id }) => id);
  const open = (await rows('bookingChanges', 'bookingId', ids)).filter(({ deadline }) => deadline);
  return bookings.map((each) => ({
    ...each,
    change: open.find((one) => one.bookingId === each.id),
  }));
}

/** The operator checks the hosts' deposits, and pays the statements. A rival may get there first. */
async function keepBooks() {
  const all = { size: 100 };
  for (const { id } of (await operator.ok('GET /api/console/deposits', { query: all })).content) {
    await operator.call('POST /api/console/deposits/{id}/check', { params: { id } });
  }
  const query = { ...all, status: '지급대기' };
  const { content: items } = await operator.ok('GET /api/console/settlements', { query });
  return operator.call('POST /api/console/settlements/pay', { body: { items } });
}

async function act(pkg, step) {
  const { kind, pick, count } = step;
  if (kind === 'rate') {
    if (count === 1) return setWeekendPrice(host, pkg.room, 110_001 + pick * 7777);
    const from = addDays(server.services.clock.today(), pick);
    return setRates(host, pkg.room, { from, to: addDays(from, 1), price: 70_003 * (count - 1) });
  }
  if (kind === 'books') return keepBooks();
  if (kind === 'request' || kind === 'paidAtOnce') {
    const startDate = addDays(server.services.clock.today(), pick === 0 ? 2 : 0);
    const options = [
      [pkg.room, 1 + (pick % 2)],
      [pkg.meal, 3],
    ];
    const stay = { startDate, endDate: addDays(startDate, count), options };
    const reply = await requestBooking(member, pkg, stay);
    if (kind === 'request' || reply.status !== 200) return reply;
    await staff('approve', reply.body);
    return deposit(operator, reply.body.id, reply.body.totalPrice);
  }
  const [status, run] = ACTIONS[kind];
  const all = await readBookings(pkg);
  const today = server.services.clock.today();
  const statesOf = (each) => [
    each.status,
    `변경 ${each.change?.status}`,
    each.status === '결제완료' && each.startDate < today && '도착일 지남',
  ];
  const apt = all.filter((each) => statesOf(each).includes(status));
  const choices = pick === 5 ? all : apt;
  return choices.length > 0 ? run(choices[pick % choices.length], step, pkg) : undefined;
}

async function expectRoomsAndUse(pkg) {
  const bookings = await readBookings(pkg);
  const ids = bookings.map(({ id }) => id);
  const lines = await rows('bookingOptions', 'bookingId', ids);
  // An open change holds, for each night, whichever of the two stays has more rooms.
  const roomsOn = (night, { id, change }) => {
    const stays = [lines.filter(({ bookingId }) => bookingId === id), change?.plan.lines ?? []];
    const onNight = (stay) =>
      stay.flatMap(({ parts }) => parts).filter((part) => part.night === night);
    return Math.max(...stays.map((stay) => sum(onNight(stay), 'quantity')));
  };
  const live = bookings.filter(({ status }) => HOLDING_STATUSES.includes(status));
  for (const { night, held } of await rows('roomNights', 'optionId', [pkg.room.id])) {
    expect(held).toBe(live.reduce((rooms, booking) => rooms + roomsOn(night, booking), 0));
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

async function expectReconciled() {
  const books = await operator.ok('GET /api/console/reconciliation');
  expect(books).toMatchObject({ difference: 0, mismatches: [] });
  return books;
}

async function expectSettledMoney(booking) {
  const { id, status, paidAt, totalPrice, changeFees, refundAmount } = booking;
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
  const kept = sum(taken, 'amount') - sum(returned, 'amount');
  expect(kept).toBe(paidAt ? totalPrice + changeFees - booking.goodwill - (refundAmount ?? 0) : 0);
  expect(kept).toBeGreaterThanOrEqual(0);

  // However many statements it took, the host has had the booking's share exactly once.
  const settled = await rows('statementLines', 'bookingId', [id]);
  const ours = (status === '이용완료' ? booking.surcharge : 0) - booking.operatorBorne;
  expect(sum(settled, 'payable')).toBe(shareOut(Math.max(0, kept - ours), 1000).payable);
  if (settled.length > 1) seen.add('corrected');
  if (changeFees > 0) seen.add('fee');
  if (taken.some(({ changeId }) => changeId)) seen.add('difference');
  expect(await heldByToss(server, id)).toBe(byCard(taken) - byCard(returned));

  if ((await rows('checkins', 'bookingId', [id])).length > 0) seen.add('used');
  const moves = (await rows('bookingMoves', 'bookingId', [id])).sort((a, b) => a.id - b.id);
  for (const { event } of moves) seen.add(event);
  const history = moves.filter(({ event }) => event === null || event === '노쇼');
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

async function nextStatements() {
  await keepBooks();
  await minutesLater(server, 2 * WEEK);
}

/** Lets every stay end, and every job and the operator finish what is owed. */
async function settle(pkg) {
  await nextStatements();
  await act(pkg, { kind: 'lateGoodwill', pick: 0, count: 1 });
  await nextStatements();
  const isAtProvider = async () =>
    (await rows('payments', 'status', ['CONFIRMING'])).length > 0 ||
    (await rows('refunds', 'status', ['PENDING'])).some(({ method }) => method === 'CARD');
  for (let tries = 0; tries < MAX_SWEEPS && (await isAtProvider()); tries++) {
    await minutesLater(server, tries === 0 ? 2 : HOUR + 1);
  }
  const { content } = await operator.ok('GET /api/console/refunds', { query: { size: 100 } });
  for (const { id } of content)
    await operator.ok('POST /api/console/refunds/{id}/complete', { params: { id } });
  for (const booking of await readBookings(pkg)) await expectSettledMoney(booking);
  expect(await expectReconciled()).toMatchObject({ refundsOwed: 0, notYetSettled: 0 });
}

const often = [
  'paidAtOnce',
  'request',
  'approve',
  'approve',
  'card',
  'change',
  'changeAtOnce',
  'cardDue',
  'depositDue',
  'noShow',
];
const step = fc.record({
  kind: fc.constantFrom(
    ...often,
    ...often,
    'request',
    'card',
    'cancel',
    'deposit',
    'deposit',
    'deposit',
    'strike',
    'approveChange',
    'eat',
    'rate',
    'books',
    ...Object.keys(ACTIONS),
  ),
  pick: fc.nat(5),
  count: fc.integer({ min: 1, max: 3 }),
  onConfirm: fc.constantFrom('approve', 'approve', 'decline', 'hang', 'drop', 'vanish'),
  onCancel: fc.constantFrom('accept', 'refuse', 'drop', 'fail'),
});
const round = fc.record({
  together: fc.array(step, { minLength: 2, maxLength: 4 }),
  wait: fc.constantFrom(...Array(16).fill(0), 2, 2, 15, 13 * HOUR, 25 * HOUR),
});

test('stock, money and use stay right through random requests, changes, statements, faults and races', async () => {
  const property = fc.asyncProperty(
    fc.array(round, { minLength: 60, maxLength: 60 }),
    async (rounds) => {
      const pkg = await createPackage(server, {
        hostId: host.id,
        regType: 'GOVERNMENT',
        room: { defaultRooms: ROOMS },
      });
      for (const { together, wait } of rounds) {
        const replies = await Promise.all(together.map((each) => act(pkg, each)));
        expect(replies.filter((reply) => reply?.status >= 500)).toEqual([]);
        if (wait > 0) await minutesLater(server, wait);
        await expectRoomsAndUse(pkg);
        await expectReconciled();
      }
      await settle(pkg);
    },
  );
  await fc.assert(property, { seed: 20270308, numRuns: 5, endOnFailure: true, unbiased: true });

  // The run proves nothing unless it got this far.
  const wanted = [
    '환불',
    '만료',
    '반려',
    'CARD',
    'TRANSFER',
    'CANCELLATION',
    'NOT_DUE',
    'used',
    'struck',
    ...['변경 완료', 'CHANGE', 'fee', 'difference', 'GOODWILL', '노쇼', 'corrected'],
  ];
  expect(wanted.filter((name) => !seen.has(name))).toEqual([]);
}, 180_000);
