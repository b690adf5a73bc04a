import { type Day, addDays, weekdayOf } from './dates';
import { VAT_PERCENT } from './vat';

/** A sum of 0 or less is 이월: nothing is paid, and the host's next statement starts from it. */
export const STATEMENT_STATUSES = ['지급대기', '보류', '지급완료', '이월'] as const;

export type StatementStatus = (typeof STATEMENT_STATUSES)[number];

/** How many statements or claims one file or one press may take. */
export const MAX_PAID_AT_ONCE = 100;

export interface Share {
  base: number;
  commission: number;
  vat: number;
  payable: number;
}

/** `rate` is in hundredths of a percent. The commission and its VAT are each rounded down. */
export function shareOut(base: number, rate: number): Share {
  const commission = Number((BigInt(base) * BigInt(rate)) / 10_000n);
  const vat = Math.floor((commission * VAT_PERCENT) / 100);
  return { base, commission, vat, payable: base - commission - vat };
}

/** The day itself, or the Monday before it. */
export function mondayOf(day: Day): Day {
  return addDays(day, -((weekdayOf(day) + 6) % 7));
}
