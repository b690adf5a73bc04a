import fc from 'fast-check';
import { cheapestRooms } from './cheapest-rooms';

const DOUBLE = { price: 100_000, capacity: 2, free: 5 };
const SUITE = { price: 180_000, capacity: 4, free: 1 };

test('mixes room types when that is cheapest', () => {
  expect(cheapestRooms([DOUBLE, SUITE], 6)).toEqual({ rooms: 2, nightlyPrice: 280_000 });
});

test('finds nothing for a party that the free rooms cannot sleep', () => {
  expect(cheapestRooms([DOUBLE, SUITE], 15)).toBeNull();
});

function cheapestByTrying([offer, ...others], guests) {
  if (!offer) return guests <= 0 ? 0 : Infinity;
  const prices = Array.from(
    { length: offer.free + 1 },
    (_, rooms) => rooms * offer.price + cheapestByTrying(others, guests - rooms * offer.capacity),
  );
  return Math.min(...prices);
}

test('agrees with trying every combination', () => {
  const offer = fc.record({
    price: fc.nat(500_000),
    capacity: fc.integer({ min: 1, max: 6 }),
    free: fc.nat(4),
  });
  fc.assert(
    fc.property(fc.array(offer, { maxLength: 4 }), fc.integer({ min: 1, max: 20 }), (offers, n) => {
      expect(cheapestRooms(offers, n)?.nightlyPrice ?? Infinity).toBe(cheapestByTrying(offers, n));
    }),
    { seed: 1 },
  );
});
