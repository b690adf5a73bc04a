import { addDays, startOfDayInSeoul } from '@workation/shared/rules/dates';
import { freezeRefundRule, refundAt } from '@workation/shared/rules/refund';
import { STANDARD_POLICY } from './standard-policy';

const DAYS_BEFORE = [30, 10, 9, 7, 6, 5, 4, 3, 2, 1, 0];

test.each([
  ['a peak weekday', '2027-07-20', [0, 0, 10, 10, 30, 30, 50, 50, 80, 80, 80]],
  ['a peak weekend', '2027-01-09', [0, 0, 20, 20, 40, 40, 60, 60, 90, 90, 90]],
  ['an off-peak weekday', '2027-04-13', [0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 20]],
  ["the eve of Children's Day", '2027-05-04', [0, 0, 0, 0, 0, 0, 0, 0, 0, 20, 30]],
])('%s follows the dispute standard', (_, startDate, percents) => {
  const refundRule = freezeRefundRule(STANDARD_POLICY, startDate, addDays(startDate, 1));
  const terms = { refundRule, startDate, subtotal: 100, surcharge: 0, paidAt: null };
  const deducted = DAYS_BEFORE.map(
    (days) => refundAt(terms, startOfDayInSeoul(addDays(startDate, -days))).deduction,
  );
  expect(deducted).toEqual(percents);
});
