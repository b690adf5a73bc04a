import fc from 'fast-check';
import { policyInForce } from './saved-policy';
import { STANDARD_POLICY } from './standard-policy';

const DAYS = ['2027-01-01', '2027-03-01', '2027-05-05', '2028-01-01', '2028-03-01'];
const named = (name) => (day) => ({ day, name });

test('a day is as the operator left it if they changed it, and otherwise as it is published', () => {
  const days = fc.subarray(DAYS);
  fc.assert(
    fc.property(days, days, days, (then, own, now) => {
      const policy = { ...STANDARD_POLICY, holidays: own.map(named('운영자')) };
      const { holidays } = policyInForce(
        { policy, publishedHolidays: then },
        now.map(named('관보')),
      );

      const decider = (day) => (own.includes(day) === then.includes(day) ? now : own);
      const expected = DAYS.filter((day) => decider(day).includes(day));
      expect(holidays).toEqual(
        expected.map((day) => named(own.includes(day) ? '운영자' : '관보')(day)),
      );
    }),
    { seed: 12 },
  );
});
