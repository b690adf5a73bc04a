import fc from 'fast-check';
import { sumOfficeHours } from './office-hours';

const MIDNIGHT = Date.parse('2027-03-08T00:00:00+09:00');
const scan = (div, minute) => ({
  div,
  scannedAt: new Date(MIDNIGHT + minute * 60_000),
  correctionReason: null,
});

test('a visit does not run past midnight in Seoul', () => {
  expect(sumOfficeHours([scan('I', 23 * 60), scan('O', 25 * 60)], '2027-03-09')).toMatchObject([
    { day: '2027-03-08', minutes: 0, missingOut: true },
    { day: '2027-03-09', minutes: 0, missingOut: false },
  ]);
});

test('a day is worth the minutes during which its last scan was in and a scan out followed', () => {
  const scans = fc.uniqueArray(fc.tuple(fc.constantFrom('I', 'O'), fc.nat(24 * 60 - 1)), {
    selector: ([, minute]) => minute,
    minLength: 1,
  });
  const countMinutes = (pairs) => {
    const inOrder = pairs.toSorted((a, b) => a[1] - b[1]);
    const end = inOrder.findLast(([div]) => div === 'O')?.[1] ?? 0;
    const isInside = (minute) => inOrder.findLast(([, at]) => at <= minute)?.[0] === 'I';
    return Array.from({ length: end }, (_, minute) => minute).filter(isInside).length;
  };
  fc.assert(
    fc.property(scans, (pairs) => {
      const [day] = sumOfficeHours(
        pairs.map((pair) => scan(...pair)),
        '2027-03-09',
      );
      expect(day.minutes).toBe(countMinutes(pairs));
    }),
    { seed: 308 },
  );
});
