import fc from 'fast-check';
import { addDays } from './dates';
import { addMonths, daysOfMonth, monthOf } from './months';

test('knows leap years', () => {
  expect(['2027-02', '2028-02'].map((month) => daysOfMonth(month).length)).toEqual([28, 29]);
});

test('each month ends the day before the next begins', () => {
  const follows = fc.property(fc.integer({ min: -600, max: 600 }), (offset) => {
    const month = addMonths('2027-01', offset);
    const days = daysOfMonth(month);
    expect(new Set(days.map(monthOf))).toEqual(new Set([month]));
    expect(addDays(days.at(-1), 1)).toBe(`${addMonths(month, 1)}-01`);
  });
  fc.assert(follows, { seed: 1 });
});
