import { addDays, startOfDayInSeoul } from '@workation/shared/rules/dates';
import { freezeRefundRule, refundAt } from '@workation/shared/rules/refund';
import fc from 'fast-check';
import { REFUND_RULES as policy } from '../detail/package.fixture';
import { refundTable } from './refund-table';

const read = ({ rows }) => rows.map(({ when, refunds }) => `${when} ${refunds}`);

test('without dates it gives every kind of night that the year has', () => {
  expect(read(refundTable(policy))).toEqual([
    '10일 전까지 100,100,100,100',
    '3일 전까지 50,40,100,100',
    '1일 전까지 20,10,90,80',
    '체크인 당일 20,10,80,70',
  ]);
  expect(refundTable({ ...policy, peakSeasons: [] }).kinds).toEqual([
    'offPeakWeekday',
    'offPeakWeekend',
  ]);
});

test('a stay gets its own days, without those that are over or change nothing', () => {
  const stay = { checkIn: '2027-07-20', checkOut: '2027-07-22', today: '2027-07-12' };
  expect(read(refundTable(policy, stay))).toEqual(['7월 17일 (토)까지 50', '그 이후 20']);
  expect(read(refundTable(policy, { ...stay, today: '2027-07-19' }))).toEqual(['지금부터 20']);
});

test('on any day to come, the table promises what a cancellation then refunds', () => {
  const days = (max) => fc.integer({ min: 0, max });
  const property = fc.property(
    days(365),
    days(6),
    days(15),
    days(15),
    (start, more, ahead, left) => {
      const checkIn = addDays('2027-03-01', start);
      const stay = {
        checkIn,
        checkOut: addDays(checkIn, more + 1),
        today: addDays(checkIn, -left - ahead),
      };
      const refundRule = freezeRefundRule(policy, checkIn, stay.checkOut);
      const { kinds, rows } = refundTable(policy, stay);
      const { refunds } = rows.find(({ daysBefore }) => daysBefore <= left);
      const promised = refundRule.nights.reduce(
        (sum, kind) => sum + refunds[kinds.indexOf(kind)],
        0,
      );

      const terms = { refundRule, startDate: checkIn, subtotal: 100 * (more + 1), surcharge: 0 };
      expect(refundAt(terms, startOfDayInSeoul(addDays(checkIn, -left))).refundAmount).toBe(
        promised,
      );
    },
  );
  fc.assert(property, { seed: 16, numRuns: 300 });
});
