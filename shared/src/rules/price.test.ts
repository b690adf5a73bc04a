import fc from 'fast-check';
import { formatWon, priceBooking } from './price';

const options = fc.array(
  fc.record({
    price: fc.integer({ min: 0, max: 10_000_000 }),
    quantity: fc.integer({ min: 1, max: 99 }),
    type: fc.constantFrom('ACCOMMODATION', 'OFFICE', 'RESTAURANT', 'ACTIVITY'),
  }),
  { maxLength: 20 },
);
const nights = fc.integer({ min: 1, max: 30 });
const check = (property) => fc.assert(property, { seed: 3 });

test('rooms are charged for each night, and everything else once', () => {
  const lines = [
    { price: 80_000, quantity: 2, type: 'ACCOMMODATION' },
    { price: 15_000, quantity: 4, type: 'RESTAURANT' },
  ];
  expect(priceBooking(lines, 3, 'PRIVATE')).toEqual({
    subtotal: 540_000,
    surcharge: 0,
    total: 540_000,
  });
});

test('a government package adds 3%, rounded down once over all its lines', () => {
  const third = { price: 33_330, quantity: 1, type: 'ACTIVITY' };
  expect(formatWon(priceBooking([third, third, third], 1, 'GOVERNMENT').total)).toBe('102,989원');
});

test('the surcharge is whole won, and exact for any booking', () => {
  check(
    fc.property(options, nights, (lines, count) => {
      const { subtotal, surcharge, total } = priceBooking(lines, count, 'GOVERNMENT');
      expect(BigInt(surcharge)).toBe((BigInt(subtotal) * 3n) / 100n);
      expect(total).toBe(priceBooking(lines, count, 'PRIVATE').total + surcharge);
    }),
  );
});

test('the order of the options never changes the price', () => {
  check(
    fc.property(options, nights, (lines, count) => {
      expect(priceBooking(lines.toReversed(), count, 'GOVERNMENT')).toEqual(
        priceBooking(lines, count, 'GOVERNMENT'),
      );
    }),
  );
});
