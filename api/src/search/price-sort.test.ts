import fc from 'fast-check';
import { requestBooking } from '../bookings/bookings.fixture';
import { createPackage } from '../catalog/packages.fixture';
import { startTestServer } from '../testing/test-server';

const STAY = { checkIn: '2027-04-05', checkOut: '2027-04-08' };

let server;
let hostId;
beforeAll(async () => {
  server = await startTestServer();
  hostId = (await server.member('HOST')).id;
});
afterAll(() => server.stop());

const add = (fields) => createPackage(server, { hostId, ...fields });

async function allPages(query) {
  const cards = [];
  for (let page = 0, last = false; !last; page++) {
    const reply = await server.anonymous.ok('GET /api/package', { query: { ...query, page } });
    cards.push(...reply.content);
    ({ last } = reply);
  }
  return cards;
}

describe('in 제주', () => {
  const search = { destination: '제주', guests: 2, ...STAY, size: 2 };
  const inOrder = async (query) =>
    (await allPages({ ...search, ...query })).map(({ name, stay }) => [name, stay?.total]);
  let full;

  beforeAll(async () => {
    const inJeju = (name, room, fields) => add({ name, region: '제주', room, ...fields });
    await inJeju('1인실', { price: 57_500, capacity: 1 });
    await inJeju('공공', { price: 78_000 }, { regType: 'GOVERNMENT' });
    await inJeju('민간', { price: 80_000 });
    await inJeju('매진', { price: 10_000, defaultRooms: 0 });
    full = await inJeju('만실', { price: 1000, defaultRooms: 0 }, { suite: { defaultRooms: 0 } });
  });

  test("the order follows the party's rooms, the stock and the 3%", async () => {
    const ascending = [
      ['민간', 240_000],
      ['공공', 241_020],
      ['1인실', 345_000],
      ['매진', 540_000],
    ];
    expect(await inOrder({ sort: 'price,asc' })).toEqual(ascending);
    expect(await inOrder({ sort: 'price,desc' })).toEqual(ascending.toReversed());
  });

  test.each(['price,asc', 'price,desc', 'net,asc'])(
    'an office with no pass is last in %s',
    async (sort) => {
      await server.services.db.deleteFrom('options').where('id', '=', full.desk.id).execute();
      expect((await inOrder({ sort, type: 'OFFICE' })).at(-1)).toEqual([full.name, undefined]);
    },
  );

  test("a card's rooms can be booked for the card's total", async () => {
    const member = await server.member();
    for (const { id, stay } of await allPages({ ...search, guests: 7 })) {
      const { status, body } = await requestBooking(
        member,
        { id },
        {
          startDate: STAY.checkIn,
          endDate: STAY.checkOut,
          headcount: 7,
          options: stay.options.map((option) => [option, option.quantity]),
        },
      );
      expect([status, body.totalPrice]).toEqual([200, stay.total]);
    }
    expect.assertions(4);
  });
});

const capacity = fc.integer({ min: 1, max: 6 });

test("any search's pages hold each match once, in the order of the cards' totals", async () => {
  // Prices this close make ties, and let the 3% and its rounding decide.
  const price = fc.constantFrom(0, 33, 34, 48_544, 50_000, 97_088, 100_000, 150_000);
  const room = fc.record({ price, capacity, defaultRooms: fc.nat(5) });
  const regType = fc.constantFrom('GOVERNMENT', 'PRIVATE');
  const packages = fc.record({ room, suite: room, regType });
  for (const fields of fc.sample(packages, { seed: 1, numRuns: 24 })) await add({ ...fields });

  const searches = fc.record({
    guests: fc.nat(14),
    checkOut: fc.constantFrom('2027-04-06', '2027-04-08', '2027-05-05'),
    size: fc.integer({ min: 4, max: 12 }),
    sort: fc.constantFrom('price,asc', 'price,desc'),
  });
  await fc.assert(
    fc.asyncProperty(searches, async (fields) => {
      const query = { destination: '강원', checkIn: STAY.checkIn, ...fields };
      const matches = await allPages({ ...query, sort: 'newest', size: 100 });
      const sign = query.sort === 'price,asc' ? 1 : -1;
      const expected = matches.toSorted(
        (a, b) => sign * (a.stay.total - b.stay.total) || a.id - b.id,
      );
      expect(matches.length).toBeGreaterThan(4);
      expect(await allPages(query)).toEqual(expected);
    }),
    { seed: 1, numRuns: 25 },
  );
});
