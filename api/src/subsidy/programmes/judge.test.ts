import { addDays, nightsOf, weekdayOf } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import {
  bookedCosts,
  ceilingFor,
  shareOf,
  supportFor,
  withReceipts,
} from '@workation/shared/rules/subsidy/amount';
import { NIGHT_RULES } from '@workation/shared/rules/subsidy/rule';
import { assessStay } from '@workation/shared/rules/subsidy/stay';
import fc from 'fast-check';
import { exampleRule } from '../subsidy.fixture';
import { judge, suggest } from './judge';

const RUNS = { seed: 7, numRuns: 1000 };
const TODAY = '2027-03-08';
const isWeekend = (night) => weekdayOf(night) >= 5;

const won = fc.nat(400_000);
const spent = fc.nat(5_000_000);
const rule = fc
  .record({
    perNight: won,
    lodgingCap: fc.option(won),
    maxPaidNights: fc.option(fc.integer({ min: 1, max: 12 })),
    flightCap: won,
    leisureCap: won,
    overallCap: fc.option(won),
    minNights: fc.integer({ min: 1, max: 4 }),
    nightRule: fc.constantFrom(...NIGHT_RULES),
  })
  .map((fields) => ({ ...exampleRule('jeju-2025'), ...fields }));
const terms = fc.record({ rule, budget: fc.nat(20_000_000), committed: fc.constant(0) });
const party = fc
  .record({
    offset: fc.nat(365),
    nights: fc.integer({ min: 1, max: 14 }),
    participants: fc.integer({ min: 1, max: 20 }),
    costs: fc.record({ lodging: spent, flight: spent, leisure: spent }),
  })
  .map(({ offset, nights, ...rest }) => ({
    startDate: addDays(TODAY, offset),
    endDate: addDays(TODAY, offset + nights),
    ...rest,
  }));

test('support is whole won, never negative, and never above the cost, a cap or the budget', () => {
  fc.assert(
    fc.property(terms, party, ({ rule, ...budget }, stay) => {
      const { amount, items, eligible, ceiling } = judge({ rule, ...budget }, stay, isWeekend);
      const { costs, participants } = stay;
      const each = (cap) => (cap ?? Infinity) * participants;
      const nights = Math.min(
        nightsOf(stay.startDate, stay.endDate).length,
        rule.maxPaidNights ?? Infinity,
      );

      expect(Number.isInteger(amount) && amount >= 0).toBe(true);
      expect(items.lodging).toBeLessThanOrEqual(
        Math.min(costs.lodging, each(rule.perNight * nights), each(rule.lodgingCap)),
      );
      expect(items.flight).toBeLessThanOrEqual(Math.min(costs.flight, each(rule.flightCap)));
      expect(items.leisure).toBeLessThanOrEqual(Math.min(costs.leisure, each(rule.leisureCap)));
      expect(amount).toBeLessThanOrEqual(
        Math.min(items.lodging + items.flight + items.leisure, each(rule.overallCap), ceiling),
      );
      expect(ceiling).toBeLessThanOrEqual(eligible ? budget.budget : 0);
    }),
    RUNS,
  );
});

test('whatever receipts a team brings, and however few come, their claims fit the reservation', () => {
  const receipts = fc.array(fc.record({ flight: spent, leisure: spent }), {
    minLength: 1,
    maxLength: 20,
  });
  fc.assert(
    fc.property(
      rule,
      party,
      receipts,
      fc.nat(14),
      (rule, { costs, participants }, brought, nights) => {
        const team = brought.slice(0, participants);
        const share = shareOf(costs, team.length);
        const claimed = team.map(
          (own) => supportFor(rule, nights, 1, withReceipts(share, own)).amount,
        );
        expect(claimed.reduce((sum, amount) => sum + amount)).toBeLessThanOrEqual(
          ceilingFor(rule, nights, participants, costs.lodging),
        );
      },
    ),
    RUNS,
  );
});

test('a suggestion names what booking the same options for its dates gives', () => {
  const option = (type) =>
    fc.record({ type: fc.constant(type), price: fc.nat(90_000), quantity: fc.nat(4) });
  const options = fc.tuple(...['ACCOMMODATION', 'OFFICE', 'ACTIVITY'].map(option));
  let suggested = 0;
  fc.assert(
    fc.property(terms, party, options, (programme, asked, lines) => {
      const booked = ({ startDate, endDate }) => {
        const costs = bookedCosts(lines, nightsOf(startDate, endDate).length);
        return { ...asked, startDate, endDate, costs };
      };
      const officeCost = lines[1].price * lines[1].quantity;
      const other = suggest(programme, { ...booked(asked), officeCost }, isWeekend, TODAY);
      if (!other) return;
      suggested += 1;
      expect(other.lodging).toBe(booked(other).costs.lodging);
      const { amount } = judge(programme, booked(other), isWeekend);
      expect(other.text).toContain(` ${formatWon(amount)} 지원`);
    }),
    { ...RUNS, numRuns: 200 },
  );
  expect(suggested).toBeGreaterThan(100);
});

test('a suggested stay qualifies, and does not start in the past', () => {
  let suggested = 0;
  fc.assert(
    fc.property(terms, party, (programme, stay) => {
      const other = suggest(programme, stay, isWeekend, stay.startDate);
      if (!other) return;
      suggested += 1;
      expect(other.startDate >= stay.startDate).toBe(true);
      expect(assessStay(programme.rule, other, isWeekend).reasons).toEqual([]);
    }),
    { ...RUNS, numRuns: 100 },
  );
  expect(suggested).toBeGreaterThan(50);
});
