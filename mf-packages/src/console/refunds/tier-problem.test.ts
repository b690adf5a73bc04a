import { refundPolicyContract } from '@workation/shared/contracts/bookings/refund-policy';
import fc from 'fast-check';
import { TIER_COLUMNS, tierProblem } from './tier-problem';

const { body } = refundPolicyContract['PUT /api/console/refund-rules'];
const rate = fc.constantFrom(0, '10', 10, '10', 10, 10, '90');
const tier = fc.record({
  daysBefore: fc.constantFrom(0, '0', '2', 7, '10'),
  peakWeekday: rate,
  peakWeekend: rate,
  offPeakWeekday: rate,
  offPeakWeekend: rate,
});

test('some cell is pointed at exactly when the server would refuse the table', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(fc.array(tier, { minLength: 1, maxLength: 4 }), (typed) => {
      const tiers = typed.toSorted((a, b) => b.daysBefore - a.daysBefore);
      const { success } = body.safeParse({
        version: 0,
        graceHours: 0,
        tiers,
        peakSeasons: [],
        holidays: [],
      });
      const problems = typed.flatMap((_, row) =>
        Object.keys(TIER_COLUMNS).flatMap((column) => tierProblem(typed, row, column) ?? []),
      );
      expect(problems.length === 0).toBe(success);
      verdicts.add(`${success} ${typed.length > 1}`);
    }),
    { seed: 11, numRuns: 2000 },
  );
  expect(verdicts.size).toBe(4);
});
