import fc from 'fast-check';
import { partyLimit, placedPeople } from './party';

const rooms = (quantity) => ({ type: 'ACCOMMODATION', capacity: 2, quantity });
const passes = (quantity, desks = 20) => ({ type: 'OFFICE', desks, quantity });
const meals = (quantity) => ({ type: 'RESTAURANT', quantity });

test.each([
  [[rooms(2), passes(1)], { by: 'beds', people: 4 }],
  [[passes(1), meals(99)], { by: 'desks', people: 20 }],
  [[passes(1, null)], null],
  [[meals(1)], null],
])('%j limits a party to %j', (options, limit) => {
  expect(partyLimit(options)).toEqual(limit);
});

test('meals place nobody, and a bed and a pass are the same person’s', () => {
  const count = fc.nat(120);
  fc.assert(
    fc.property(count, count, count, count, (roomCount, passCount, mealCount, headcount) => {
      const placed = placedPeople(
        [rooms(roomCount), passes(passCount), meals(mealCount)],
        headcount,
      );
      expect([headcount, roomCount * 2, passCount]).toContain(placed);
      expect(placed).toBeLessThanOrEqual(headcount);
      expect(placed).toBeGreaterThanOrEqual(Math.min(headcount, roomCount * 2));
      expect(placed).toBeGreaterThanOrEqual(Math.min(headcount, passCount));
    }),
    { seed: 12 },
  );
});
