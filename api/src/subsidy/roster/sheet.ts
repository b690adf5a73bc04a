import { Refusal } from '../../platform';

/** A row that is not empty, with the number that a spreadsheet shows beside it. */
export interface SheetRow {
  number: number;
  cells: string[];
  /** Hidden by hand or by a filter. */
  isHidden?: boolean;
}

export interface Sheet {
  /** Empty for a text file. */
  name: string;
  rows: SheetRow[];
}

/** The header is looked for in this many rows, which leaves room for a title and notes. */
export const HEADER_SEARCH_ROWS = 30;
/** Stops a reader early, with room for a form's numbered blank rows. People are counted later. */
export const MAX_SHEET_ROWS = 2000;

export function assertFewRows(count: number): void {
  if (count > MAX_SHEET_ROWS) throw new Refusal('SUBSIDY-0012');
}

export function unreadable(message: string): Refusal {
  return new Refusal('SUBSIDY-0010', message);
}
