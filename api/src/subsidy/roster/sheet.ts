import { ROSTER_LIMITS } from '@workation/shared/rules/subsidy/rule';
import { Refusal } from '../../platform';

/** A row that is not empty, with the number that a spreadsheet shows beside it. */
export interface SheetRow {
  number: number;
  cells: string[];
}

/** The header is looked for in this many rows, which leaves room for a title and notes. */
export const HEADER_SEARCH_ROWS = 30;

/** Stops a reader early. The exact limit is applied once the header is known. */
export function assertFewRows(count: number): void {
  if (count > ROSTER_LIMITS.maxRows + HEADER_SEARCH_ROWS) throw new Refusal('SUBSIDY-0012');
}

export function unreadable(message: string): Refusal {
  return new Refusal('SUBSIDY-0010', message);
}
