import fc from 'fast-check';
import { BANKS, findBank } from './banks';
import { addDays, daysBetween, weekdayOf } from './dates';
import { mondayOf, shareOut } from './settlement';
import { splitVat } from './vat';

const SEEDED = { seed: 14 };
const won = fc.integer({ min: 0, max: 999_999_999_999 });

test('a base of 258,000 at 10%', () => {
  expect(shareOut(258_000, 1000)).toMatchObject({
    commission: 25_800,
    vat: 2580,
    payable: 229_620,
  });
});

test('the shares add up, and rounding never costs the host', () => {
  const property = fc.property(won, fc.integer({ min: 0, max: 5000 }), (base, rate) => {
    const { commission, vat, payable } = shareOut(base, rate);
    expect(commission + vat + payable).toBe(base);
    expect((BigInt(base) * BigInt(rate) - BigInt(commission) * 10_000n) / 10_000n).toBe(0n);
    expect(BigInt(commission) * 10_000n).toBeLessThanOrEqual(BigInt(base) * BigInt(rate));
    expect(commission - vat * 10).toBe(commission % 10);
  });
  fc.assert(property, SEEDED);
});

test('a price splits into a supply price and a tenth of it', () => {
  expect(splitVat(110_000)).toEqual({ supply: 100_000, vat: 10_000 });
  const property = fc.property(won, (amount) => {
    const { supply, vat } = splitVat(amount);
    expect(supply + vat).toBe(amount);
    expect(Math.abs(supply / 10 - vat)).toBeLessThan(1.01);
  });
  fc.assert(property, SEEDED);
});

test('every day belongs to the Monday on or before it', () => {
  const property = fc.property(fc.nat(4000), (days) => {
    const day = addDays('2026-01-01', days);
    expect(weekdayOf(mondayOf(day))).toBe(1);
    expect(Math.floor(daysBetween(mondayOf(day), day) / 7)).toBe(0);
  });
  fc.assert(property, SEEDED);
});

test('a bank is found by its code, its name, or what people call it', () => {
  for (const bank of BANKS)
    expect([findBank(bank.code), findBank(bank.name)]).toEqual([bank, bank]);
  const typed = ['국민은행', 'ｋｂ 국민', '농협', '대구은행', '가상은행', '은행'];
  expect(typed.map((name) => findBank(name)?.code)).toEqual([
    '004',
    '004',
    '011',
    '031',
    undefined,
    undefined,
  ]);
});
