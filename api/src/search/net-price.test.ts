import { addDays } from '@workation/shared/rules/dates';
import { staysWithin } from '@workation/shared/rules/search';
import { bookedCosts } from '@workation/shared/rules/subsidy/amount';
import fc from 'fast-check';
import { requestBooking } from '../bookings/bookings.fixture';
import { createPackage } from '../catalog/packages.fixture';
import { createProgramme } from '../subsidy/subsidy.fixture';
import { startTestServer } from '../testing/test-server';

/** Monday to Friday. */
const STAY = { checkIn: '2027-04-05', checkOut: '2027-04-09' };
const PLAIN_RULE = { flightCap: 0, leisureCap: 0, minNights: 3, officeHoursPerDay: 0 };

let server;
let hostId;
beforeAll(async () => {
  server = await startTestServer();
  hostId = (await server.member('HOST')).id;
});
afterAll(() => server.stop());

const search = async (query) =>
  (await server.anonymous.ok('GET /api/package', { query: { size: 100, ...query } })).content;

async function add({ programme, ...fields }) {
  const { code } = programme ? await createProgramme(server, programme) : {};
  const government = code && { regType: 'GOVERNMENT', programmeCode: code };
  return createPackage(server, { hostId, ...government, ...fields });
}

describe('in 제주', () => {
  const destination = '제주';
  const nets = async (query) =>
    (await search({ destination, sort: 'net,asc', ...query })).map(({ name, stay }) => [
      name,
      stay.net,
    ]);

  beforeAll(async () => {
    const inJeju = (name, price, programme) =>
      add({ name, region: destination, room: { price }, programme });
    await inJeju('민간', 50_000);
    await inJeju('지원', 80_000, { rule: PLAIN_RULE });
    await inJeju('근무', 80_000, { rule: { ...PLAIN_RULE, officeHoursPerDay: 4 } });
    await inJeju('소진', 70_000, {
      budget: 199_999,
      rule: { ...PLAIN_RULE, officeHoursPerDay: 4 },
    });
  });

  test('the net price counts the subsidy, a required pass and the budget', async () => {
    expect(await nets(STAY)).toEqual([
      ['지원', 129_600],
      ['근무', 139_900],
      ['민간', 200_000],
      ['소진', 288_400],
    ]);
    const [, withPass, , unfunded] = await search({ destination, sort: 'net,asc', ...STAY });
    expect(withPass.stay).toMatchObject({ total: 339_900, passes: { quantity: 1 } });
    expect(unfunded.stay).toMatchObject({
      subsidy: 0,
      whyNoSubsidy: expect.stringMatching('예산'),
    });
  });

  test('the price filter bounds the net price, both ends included', async () => {
    expect(await nets({ ...STAY, minPrice: 139_900, maxPrice: 200_000, sort: 'newest' })).toEqual([
      ['근무', 139_900],
      ['민간', 200_000],
    ]);
  });

  test("with no dates, a night of one guest's shortest supported stay stands in", async () => {
    const cards = await search({ destination, sort: 'net,asc', maxPrice: 35_834 });
    expect(cards.map(({ name, example }) => [name, example])).toEqual([
      ['소진', { nights: 3, netPerNight: 25_534 }],
      ['지원', { nights: 3, netPerNight: 32_400 }],
      ['근무', { nights: 3, netPerNight: 35_834 }],
    ]);
  });
});

test('flexible dates pay more for a stay that the programme supports', async () => {
  const programme = { rule: { ...PLAIN_RULE, nightRule: 'weekdays-only' } };
  await add({ region: '전남', room: { weekendPrice: 90_000 }, programme });
  const [{ stay }] = await search({ destination: '전남', month: '2027-04', nights: 3 });
  expect(stay).toMatchObject({ checkIn: '2027-04-04', total: 309_000, net: 159_000 });
});

describe('with any rules, rates and stock', () => {
  // May has a holiday on a Wednesday, and another on a Thursday.
  const MONTH = '2027-05';
  const destination = '강원';
  const orNone = (value) => fc.option(value, { freq: 2 });
  const price = fc.integer({ min: 9_999, max: 150_001 });
  const night = fc.nat(30).map((days) => addDays(`${MONTH}-01`, days));
  const someNights = (fields) =>
    fc.uniqueArray(fc.record({ night, ...fields }), {
      selector: (row) => row.night,
      minLength: 1,
      maxLength: 12,
    });
  const room = fc.record({
    price,
    weekendPrice: orNone(price),
    capacity: fc.integer({ min: 1, max: 4 }),
    defaultRooms: fc.nat(4),
  });
  const programme = fc.record({
    budget: fc.constantFrom(450_000, 100_000_000),
    rule: fc.record({
      perNight: fc.constantFrom(30_000, 100_000),
      minNights: fc.integer({ min: 1, max: 3 }),
      maxPaidNights: orNone(fc.constant(3)),
      nightRule: fc.constantFrom('all', 'weekdays-count', 'weekdays-only'),
      officeHoursPerDay: fc.constantFrom(0, 4),
      allowedMissedDays: fc.nat(1),
      validTo: orNone(fc.constant('2027-05-20')),
    }),
  });
  const packages = fc.record({
    room,
    suite: room,
    programme: fc.option(programme),
    rates: someNights({ price: orNone(price), minNights: orNone(fc.integer({ min: 1, max: 4 })) }),
    stock: someNights({ onSale: fc.integer({ min: 2, max: 5 }), held: fc.nat(2) }),
  });
  const party = {
    guests: fc.nat(7),
    nights: fc.integer({ min: 1, max: 6 }),
    type: fc.constantFrom('ACCOMMODATION', 'ACCOMMODATION', 'OFFICE'),
  };

  beforeAll(async () => {
    for (const { rates, stock, ...fields } of fc.sample(packages, { seed: 1, numRuns: 10 })) {
      const optionId = (await add(fields)).room.id;
      for (const [table, rows] of Object.entries({ roomRates: rates, roomNights: stock })) {
        const values = rows.map((row) => ({ ...row, optionId }));
        await server.services.db.insertInto(table).values(values).execute();
      }
    }
  });

  test("flexible dates give each package's best of all the exact searches", async () => {
    const bestFirst = (a, b) => a.stay.net - b.stay.net || a.stay.total - b.stay.total;
    await fc.assert(
      fc.asyncProperty(fc.record(party), async ({ nights, ...query }) => {
        const exact = [];
        for (const stay of staysWithin(MONTH, nights, '2027-03-08')) {
          exact.push(...(await search({ destination, ...query, ...stay })));
        }
        const best = exact
          .sort(bestFirst)
          .filter(({ id }, at) => exact.findIndex((card) => card.id === id) === at)
          .sort((a, b) => a.stay.net - b.stay.net || a.id - b.id);
        expect(best.length).toBeGreaterThan(2);
        const flexible = { destination, ...query, month: MONTH, nights, sort: 'net,asc' };
        expect(await search(flexible)).toEqual(best);
      }),
      { seed: 1, numRuns: 6 },
    );
  });

  async function expectFiguresToHold({ id, programmeCode, stay }) {
    const { checkIn: startDate, checkOut: endDate, guests: headcount, options } = stay;
    const quote = await server.anonymous.ok('POST /api/package/{packageId}/quote', {
      params: { packageId: id },
      body: { startDate, endDate, headcount, options },
    });
    expect(quote.total).toBe(stay.total);
    if (programmeCode) {
      const costs = bookedCosts(
        quote.lines.map((line) => ({ type: line.productCategory, quotedAmount: line.amount })),
      );
      const { amount } = await server.anonymous.ok('POST /api/subsidy/estimate', {
        body: { programme: programmeCode, startDate, endDate, participants: headcount, costs },
      });
      expect(quote.total - amount).toBe(stay.net);
    }

    const chosen = options.map((option) => [option, option.quantity]);
    const wanted = { startDate, endDate, headcount, options: chosen };
    const { status, body } = await requestBooking(await server.member(), { id }, wanted);
    expect([status, body.totalPrice]).toEqual([200, stay.total]);
    const grant = await server.services.db
      .selectFrom('subsidyGrants')
      .select('expected')
      .where('bookingId', '=', body.id)
      .executeTakeFirst();
    expect(body.totalPrice - (grant?.expected ?? 0)).toBe(stay.net);
  }

  test('a card, the quote with its estimate, and the booking agree to the won', async () => {
    const searches = fc.record({ ...party, checkIn: orNone(night), pick: fc.nat() });
    const booked = [];
    for (const { nights, checkIn, pick, ...query } of fc.sample(searches, {
      seed: 1,
      numRuns: 50,
    })) {
      const when = checkIn
        ? { checkIn, checkOut: addDays(checkIn, nights) }
        : { month: MONTH, nights };
      const cards = await search({ destination, ...query, ...when });
      const card = cards[pick % cards.length];
      await expectFiguresToHold(card);
      booked.push(card.stay);
    }
    expect(booked.some(({ rooms, passes, subsidy }) => rooms && passes && subsidy)).toBe(true);
    expect(booked.some(({ whyNoSubsidy }) => whyNoSubsidy?.includes('예산'))).toBe(true);
  });
});
