import fc from 'fast-check';
import { addDays, startOfDayInSeoul } from './dates';
import {
  changeFee,
  deductionAt,
  freezeRefundRule,
  noShowDeduction,
  refundAt,
  refundSchedule,
} from './refund';

const tier = (daysBefore, peakWeekday, peakWeekend, offPeakWeekday, offPeakWeekend) => ({
  daysBefore,
  peakWeekday,
  peakWeekend,
  offPeakWeekday,
  offPeakWeekend,
});

const policy = {
  graceHours: 24,
  tiers: [
    tier(10, 0, 0, 0, 0),
    tier(3, 50, 60, 0, 0),
    tier(1, 80, 90, 10, 20),
    tier(0, 80, 90, 20, 30),
  ],
  peakSeasons: [
    { from: '07-15', to: '08-24' },
    { from: '12-20', to: '02-20' },
  ],
  holidays: [{ day: '2027-05-05', name: '어린이날' }],
};

const seoul = (time) => new Date(`${time}+09:00`);
const terms = (startDate, nights, fields) => ({
  refundRule: freezeRefundRule(policy, startDate, addDays(startDate, nights)),
  startDate,
  subtotal: 100_000,
  surcharge: 3000,
  paidAt: null,
  claimFiled: false,
  ...fields,
});

test.each([
  ['2027-05-03', 'offPeakWeekday'],
  ['2027-05-04', 'offPeakWeekend'],
  ['2027-05-05', 'offPeakWeekday'],
  ['2027-05-07', 'offPeakWeekend'],
  ['2027-05-09', 'offPeakWeekday'],
  ['2027-07-15', 'peakWeekday'],
  ['2027-08-24', 'peakWeekday'],
  ['2027-08-25', 'offPeakWeekday'],
  ['2027-12-31', 'peakWeekend'],
  ['2027-02-20', 'peakWeekend'],
  ['2027-02-21', 'offPeakWeekday'],
])('the night of %s is %s', (night, kind) => {
  expect(terms(night, 1).refundRule.nights).toEqual([kind]);
});

test('each night takes its own rate, and the deduction is rounded down once', () => {
  // Off-peak Wednesday, peak Thursday, peak Friday: 100,001 × (10 + 80 + 90)% ÷ 3.
  const stay = terms('2027-07-14', 3, { subtotal: 100_001 });
  expect(refundAt(stay, seoul('2027-07-13T23:59:59'))).toEqual({
    deduction: 60_000,
    refundAmount: 43_001,
  });
});

test('cancelling is free for 24 hours after payment, but not on the check-in day', () => {
  const deductionAt = (paid, at) =>
    refundAt(terms('2027-07-19', 1, { paidAt: seoul(paid) }), seoul(at)).deduction;
  expect(deductionAt('2027-07-14T10:00', '2027-07-15T09:59:59')).toBe(0);
  expect(deductionAt('2027-07-14T10:00', '2027-07-15T10:00')).toBe(50_000);
  expect(deductionAt('2027-07-18T20:00', '2027-07-18T23:59:59')).toBe(0);
  expect(deductionAt('2027-07-18T20:00', '2027-07-19T00:00')).toBe(80_000);
});

test('the 3% comes back unless a claim was filed, and a no-show pays the same-day rate', () => {
  const at = seoul('2027-05-11T09:00');
  expect(refundAt(terms('2027-05-10', 2), at).refundAmount).toBe(83_000);
  expect(refundAt(terms('2027-05-10', 2, { claimFiled: true }), at).refundAmount).toBe(80_000);
});

test('the schedule that is shown is what a cancellation pays, and it only shrinks', () => {
  const minutes = fc.nat(20 * 24 * 60).map((count) => count * 60_000);
  const cases = [fc.nat(365), fc.integer({ min: 1, max: 30 }), fc.nat(), minutes, minutes];
  const property = fc.property(...cases, (offset, nights, subtotal, notice, delay) => {
    const startDate = addDays('2027-01-01', offset);
    const paidAt = new Date(startOfDayInSeoul(addDays(startDate, 1)).getTime() - notice);
    const stay = terms(startDate, nights, { subtotal, paidAt });
    const steps = refundSchedule(stay, paidAt);
    const at = new Date(paidAt.getTime() + delay);

    expect(steps.find(({ until }) => !until || at < until)).toMatchObject(refundAt(stay, at));
    steps.reduce((earlier, { refundAmount, deduction }) => {
      expect(Number.isInteger(refundAmount) && refundAmount >= 0).toBe(true);
      expect(refundAmount).toBeLessThan(earlier);
      expect(refundAmount + deduction).toBe(subtotal + 3000);
      return refundAmount;
    }, Infinity);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});

describe("with each night's own price", () => {
  const START = '2027-07-13';
  const stays = fc
    .tuple(fc.array(fc.nat(500_000), { minLength: 1, maxLength: 8 }), fc.nat(300_000))
    .map(([roomAmounts, extras]) => {
      const subtotal = roomAmounts.reduce((sum, amount) => sum + amount, extras);
      const even = terms(START, roomAmounts.length, { subtotal, surcharge: 0, paidAt: null });
      return { ...even, refundRule: { ...even.refundRule, roomAmounts } };
    });
  const dayFromStart = (days) => startOfDayInSeoul(addDays(START, days));
  const holds = (...property) => fc.assert(fc.property(...property), { seed: 14 });

  test('equal prices deduct what the even spread does', () => {
    holds(stays, fc.nat(12), fc.nat(20_000), (stay, daysBefore, price) => {
      const { roomAmounts, ...even } = stay.refundRule;
      const subtotal = stay.subtotal + price * roomAmounts.length;
      const deduction = (refundRule) =>
        deductionAt({ ...stay, subtotal, refundRule }, dayFromStart(-daysBefore));
      expect(deduction({ ...even, roomAmounts: roomAmounts.map(() => price) })).toBe(
        deduction(even),
      );
    });
  });

  test('a fee is within the fall and the deduction, and a floor within the sum of lines', () => {
    holds(stays, fc.nat(12), fc.nat(5_000_000), (stay, daysBefore, other) => {
      const at = dayFromStart(-daysBefore);
      const deduction = deductionAt(stay, at);
      const fall = Math.max(0, stay.subtotal - other);
      expect(changeFee(stay, other, at)).toBeLessThanOrEqual(Math.min(fall, deduction));
      expect(changeFee(stay, 0, at)).toBe(deduction);
      const floored = { ...stay, refundRule: { ...stay.refundRule, floor: other } };
      expect(deductionAt(floored, at)).toBe(Math.min(stay.subtotal, Math.max(other, deduction)));
    });
  });

  test('a no-show costs at least a same-day cancellation, and on check-out day everything', () => {
    holds(stays, (stay) => {
      const first = noShowDeduction(stay, dayFromStart(1));
      expect(first).toBeGreaterThanOrEqual(deductionAt(stay, dayFromStart(0)));
      expect(first).toBeGreaterThanOrEqual(stay.refundRule.roomAmounts[0]);
      expect(noShowDeduction(stay, dayFromStart(stay.refundRule.nights.length))).toBe(
        stay.subtotal,
      );
    });
  });
});
