import fc from 'fast-check';
import { addDays } from '@workation/shared/rules/dates';
import { readSelection, selectionQuery } from './selection-params';

const read = (query) => readSelection(new URLSearchParams(query));

test('any selection comes back from its address', () => {
  const day = fc.option(
    fc.nat(800).map((days) => addDays('2027-01-01', days)),
    { nil: '' },
  );
  const option = fc.record({
    id: fc.integer({ min: 1 }),
    quantity: fc.integer({ min: 1, max: 999 }),
  });
  const selections = fc.record({
    checkIn: day,
    checkOut: day,
    headcount: fc.integer({ min: 1, max: 99 }),
    options: fc.uniqueArray(option, { selector: ({ id }) => id }),
  });
  fc.assert(
    fc.property(selections, (selection) => {
      expect(read(selectionQuery(selection))).toEqual(selection);
    }),
    { seed: 1 },
  );
});

test('an edited address gives only what the panel could have chosen', () => {
  expect(read('guests=-3&checkIn=2027-02-30&checkOut=내일&options=1x0_x_2x5000_1x2_3x-1')).toEqual({
    checkIn: '',
    checkOut: '',
    headcount: 1,
    options: [
      { id: 1, quantity: 2 },
      { id: 2, quantity: 999 },
    ],
  });
});
