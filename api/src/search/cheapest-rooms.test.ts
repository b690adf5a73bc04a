import fc from 'fast-check';
import { cheapestRooms } from './cheapest-rooms';

const DOUBLE = { id: 1, price: 100_000, capacity: 2, free: 5 };
const SUITE = { id: 2, price: 180_000, capacity: 4, free: 1 };

test('mixes room types when that is cheapest', () => {
  expect(cheapestRooms([SUITE, DOUBLE], 8)).toEqual({
    rooms: 3,
    price: 380_000,
    options: [
      { id: 1, quantity: 2 },
      { id: 2, quantity: 1 },
    ],
  });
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
    id: fc.nat(),
    price: fc.nat(500_000),
    capacity: fc.integer({ min: 1, max: 6 }),
    free: fc.nat(4),
  });
  const kinds = fc.uniqueArray(offer, { maxLength: 4, selector: ({ id }) => id });
  fc.assert(
    fc.property(kinds, fc.integer({ min: 1, max: 20 }), (offers, n) => {
      const choice = cheapestRooms(offers, n);
      expect(choice?.price ?? Infinity).toBe(cheapestByTrying(offers, n));
      if (!choice) return;

      const rooms = choice.options.map((room) => ({
        ...offers.find(({ id }) => id === room.id),
        ...room,
      }));
      const sumOf = (field) => rooms.reduce((sum, room) => sum + room[field] * room.quantity, 0);
      expect(rooms.filter(({ quantity, free }) => quantity > free)).toEqual([]);
      expect(sumOf('price')).toBe(choice.price);
      expect(sumOf('capacity')).toBeGreaterThanOrEqual(n);
    }),
    { seed: 1 },
  );
});
