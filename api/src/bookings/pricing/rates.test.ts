import { addDays, nightsOf } from '@workation/shared/rules/dates';
import fc from 'fast-check';
import { edit } from '../../catalog/console/editing.fixture';
import { createPackage, setRates, setWeekendPrice } from '../../catalog/packages.fixture';
import { readStored } from '../../testing/access/stored.fixture';
import { startTestServer } from '../../testing/test-server';
import { createBooking, requestBooking } from '../bookings.fixture';

/** Thursday to Sunday. */
const STAY = { startDate: '2027-03-25', endDate: '2027-03-28' };

let server, host, member;
beforeAll(async () => {
  server = await startTestServer();
  [host, member] = [await server.member('HOST'), await server.member()];
});
afterAll(() => server.stop());

const add = (fields) => createPackage(server, { hostId: host.id, ...fields });
const quote = (pkg, { options = [[pkg.room, 1]], ...stay } = {}, caller = server.anonymous) =>
  caller.call('POST /api/package/{packageId}/quote', {
    params: { packageId: pkg.id },
    body: {
      ...{ ...STAY, headcount: 2, ...stay },
      options: options.map(([{ id }, quantity]) => ({ id, quantity })),
    },
  });
const pricesOf = async (pkg, stay) =>
  (await quote(pkg, stay)).body.lines[0].nights.map(({ price }) => price);
const search = async (query) => (await server.anonymous.ok('GET /api/package', { query })).content;
const refusalOf = ({ status, body }) => [status, body.errorCode, /[가-힣]/.test(body.message)];

test("a night takes its date's rate, else the weekend price, else the base", async () => {
  const pkg = await add();
  expect(await pricesOf(pkg)).toEqual([100_000, 100_000, 100_000]);
  await setWeekendPrice(host, pkg.room, 130_000);
  expect(await pricesOf(pkg)).toEqual([100_000, 130_000, 130_000]);
  await setRates(host, pkg.room, { from: '2027-03-01', to: '2027-03-31', weekdays: [6], price: 0 });
  expect(await pricesOf(pkg)).toEqual([100_000, 130_000, 0]);
  // The eve of 어린이날 is a Tuesday.
  expect(await pricesOf(pkg, { startDate: '2027-05-04', endDate: '2027-05-06' })).toEqual([
    130_000, 100_000,
  ]);
});

test('null clears a value, and one that is left out stays', async () => {
  const pkg = await add();
  const range = { from: '2027-03-25', to: '2027-03-26' };
  await setRates(host, pkg.room, { ...range, price: 90_000, minNights: 3 });
  await setRates(host, pkg.room, { ...range, minNights: null });
  expect(await pricesOf(pkg, { endDate: '2027-03-26' })).toEqual([90_000]);
  await setRates(host, pkg.room, { ...range, price: null });
  expect(await pricesOf(pkg)).toEqual([100_000, 100_000, 100_000]);
});

test('saving the package keeps its weekend price and rates', async () => {
  const pkg = await add({ status: 'DRAFT' });
  await setWeekendPrice(host, pkg.room, 130_000);
  await setRates(host, pkg.room, { from: '2027-03-25', to: '2027-03-25', price: 70_000 });
  const saved = await host.ok('GET /api/console/packages/{id}', { params: { id: pkg.id } });
  expect((await edit(host, saved, (content) => (content.name = '새 이름'))).status).toBe(200);
  expect((await quote(pkg, {}, host)).body.total).toBe(330_000);
  expect(refusalOf(await quote(pkg))).toEqual([404, 'BOOKING-0002', true]);
});

test('a booking stores the quote, and a caller that multiplies is refused', async () => {
  const pkg = await add({ regType: 'GOVERNMENT' });
  await setWeekendPrice(host, pkg.room, 133_333);
  const options = [
    [pkg.room, 2],
    [pkg.meal, 3],
  ];
  const { body } = await quote(pkg, { options });
  expect(body).toMatchObject({ subtotal: 769_332, surcharge: 23_079, total: 792_411, vat: 72_037 });
  expect(body.lines[0].priceNote).toBe('100,000원 × 2개 × 1박 + 133,333원 × 2개 × 2박');

  const multiplied = await requestBooking(member, pkg, {
    ...STAY,
    options,
    expectedTotal: 655_080,
  });
  expect(multiplied.body).toMatchObject({ errorCode: 'BOOKING-0016', details: { total: 792_411 } });
  const booked = await createBooking(server, { host, pkg, ...STAY, options });
  await setWeekendPrice(host, pkg.room, 500_000);
  expect(await booked.read()).toMatchObject({
    totalPrice: 792_411,
    lines: [{ nights: body.lines[0].nights }, { amount: 36_000 }],
  });
});

test('a minimum stay belongs to the arrival night, in the quote, the booking and the search', async () => {
  const pkg = await add({ region: '전북', suite: { defaultRooms: 0 } });
  await setRates(host, pkg.room, { from: '2027-03-26', to: '2027-03-26', minNights: 2 });
  const friday = { startDate: '2027-03-26', endDate: '2027-03-27' };
  for (const reply of [await quote(pkg, friday), await requestBooking(member, pkg, friday)]) {
    expect(reply.body).toMatchObject({
      errorCode: 'BOOKING-0025',
      message: '3월 26일 (금)에 체크인하는 ‘스탠다드 더블’ 객실은 2박 이상 예약할 수 있습니다.',
    });
  }
  const found = (checkIn, checkOut) => search({ destination: '전북', checkIn, checkOut });
  expect(await found('2027-03-26', '2027-03-27')).toEqual([]);
  expect(await found('2027-03-26', '2027-03-28')).toHaveLength(1);
  expect((await quote(pkg, { endDate: '2027-03-27' })).status).toBe(200);
});

test("the guest's calendar gives prices, weekends, holidays and minimum stays", async () => {
  const pkg = await add();
  await setWeekendPrice(host, pkg.room, 130_000);
  await setRates(host, pkg.room, { from: '2027-05-05', to: '2027-05-05', minNights: 2 });
  const { days, rooms } = await server.anonymous.ok('GET /api/package/{packageId}/rates', {
    params: { packageId: pkg.id },
    query: { from: '2027-05-04' },
  });
  expect(days.slice(0, 2)).toEqual([
    { day: '2027-05-04', isWeekend: true, holiday: null },
    { day: '2027-05-05', isWeekend: false, holiday: '어린이날' },
  ]);
  expect(rooms[0].nights.slice(0, 2)).toEqual([
    { night: '2027-05-04', price: 130_000, minNights: 1 },
    { night: '2027-05-05', price: 100_000, minNights: 2 },
  ]);
});

test.each([
  ['a negative rate', { price: -1 }, 'COMMON-0002'],
  ['a minimum stay of none', { minNights: 0 }, 'COMMON-0002'],
  ['a range past the horizon', { to: '2029-03-09', price: 1 }, 'RATE-0002'],
  ['a range that runs backwards', { to: '2027-03-09', price: 1 }, 'RATE-0002'],
  ['nothing to set', {}, 'RATE-0003'],
])('%s is refused, and stores nothing', async (_, fields, code) => {
  const pkg = await add();
  const stored = await readStored(server);
  const reply = await setRates(host, pkg.room, { from: '2027-04-01', to: '2027-04-02', ...fields });
  expect(refusalOf(reply)).toEqual([400, code, true]);
  expect(await readStored(server)).toEqual(stored);
});

test('whatever the rates, a card costs what its rooms are quoted, and cards sort by it', async () => {
  const packages = [
    await add({ region: '제주' }),
    await add({ region: '제주', regType: 'GOVERNMENT' }),
  ];
  const rooms = packages.flatMap(({ room, suite }) => [room, suite]);
  const price = fc.option(fc.integer({ min: 0, max: 400_000 }), { freq: 4 });
  const day = fc.constantFrom(...nightsOf('2027-04-29', '2027-05-09'));
  const rate = fc.record({ room: fc.constantFrom(...rooms), weekend: price, from: day, price });
  const counts = [fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 7 })];

  const property = fc.asyncProperty(rate, day, ...counts, async (set, checkIn, nights, guests) => {
    await setWeekendPrice(host, set.room, set.weekend);
    await setRates(host, set.room, { from: set.from, to: addDays(set.from, 1), price: set.price });
    const checkOut = addDays(checkIn, nights);
    const cards = await search({
      destination: '제주',
      checkIn,
      checkOut,
      guests,
      sort: 'price,asc',
    });
    const totals = [];
    for (const { id, stay } of cards) {
      const options = stay.options.map((option) => [option, option.quantity]);
      const wanted = { startDate: checkIn, endDate: checkOut, headcount: guests, options };
      totals.push((await quote({ id }, wanted)).body.total);
    }
    expect(cards.map(({ stay }) => stay.total)).toEqual(totals);
    expect(totals).toEqual([Math.min(...totals), Math.max(...totals)]);
  });
  await fc.assert(property, { seed: 14, numRuns: 40 });
});

test('the next search prices a holiday that an operator has just declared', async () => {
  const pkg = await add({ region: '충북' });
  await setWeekendPrice(host, pkg.room, 130_000);
  const tuesday = { destination: '충북', checkIn: '2027-06-15', checkOut: '2027-06-16' };
  expect(await search(tuesday)).toMatchObject([{ stay: { total: 100_000 } }]);

  const operator = await server.member('OPERATOR');
  const body = await operator.ok('GET /api/console/refund-rules');
  body.holidays.push({ day: '2027-06-16', name: '임시공휴일' });
  await operator.ok('PUT /api/console/refund-rules', { body });
  expect(await search(tuesday)).toMatchObject([{ stay: { total: 130_000 } }]);
});

test("a refund takes each night's own price", async () => {
  const pkg = await add();
  await setWeekendPrice(host, pkg.room, 200_000);
  const { params, member: guest } = await createBooking(server, { host, pkg, ...STAY });
  const expected = (await quote(pkg)).body.refundSchedule.steps.at(-1);
  await server.travelTo('2027-03-25T09:00:00+09:00');
  // 20% of Thursday, and 30% of Friday and Saturday. An even spread would take 133,333.
  expect(await guest.ok('GET /api/booking/{id}/refund', { params })).toMatchObject({
    deduction: 140_000,
  });
  expect(expected.deduction).toBe(140_000);
});
