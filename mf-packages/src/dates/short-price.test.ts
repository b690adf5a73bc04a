import { shortPrice } from './short-price';

test('a price fits a cell, and never looks lower than it is', () => {
  expect([0, 9900, 100_000, 125_000, 99_990, 1_234_567].map(shortPrice)).toEqual([
    ...['0', '9,900', '10만', '12.5만', '10만', '124만'],
  ]);
});
