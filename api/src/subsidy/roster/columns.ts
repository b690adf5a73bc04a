import { ROSTER_COLUMNS, type RosterColumn } from '@workation/shared/rules/subsidy/rule';
import { HEADER_SEARCH_ROWS, type SheetRow } from './sheet';

const WHO = '(?:참가자|참여자|참석자|신청자|직원|사원|근로자|participant|employee|staff)?';

const SPELLINGS = Object.entries({
  name: `${WHO}(?:이름|성명|성함|(?:full)?name)|(?:참가자|참여자|참석자|신청자|직원|사원)명?`,
  email: `(?:${WHO}|회사|업무|개인|work)(?:이?메일|e메일|전자(?:우편|메일)|e?mail)(?:주소|address)?`,
  phone: `${WHO}(?:연락처|(?:휴대|이동)?전화|휴대폰|핸드폰|(?:mobile|cell|tele)?phone|mobile|tel|hp)(?:번호|number|no)?`,
  department: '(?:소속)?(?:부서|팀)명?|소속|department|dept|team',
  kind: '(?:참가자?|참여)?(?:구분|유형)|type|kind',
  companion: '동반자?(?:여부)?|companion',
}).map(([column, spelling]) => [column as RosterColumn, new RegExp(`^(?:${spelling})$`)] as const);

/** Of two such columns this one is taken, since a wrong choice moves no subsidy. */
const PREFERRED: Partial<Record<RosterColumn, RegExp>> = {
  phone: /휴대|핸드|이동|mobile|cell|hp/i,
  department: /부서|팀/,
};
const MAX_HEADING_LENGTH = 60;

/** Reads `성 명*`, `E-Mail` and `연락처(필수)` as their columns. */
function columnOf(cell: string): RosterColumn {
  if (!cell || cell.length > MAX_HEADING_LENGTH || cell.includes('@')) return 'ignored';
  const word = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*?\)|\[.*?\]|\P{L}/gu, '');
  return SPELLINGS.find(([, spelling]) => spelling.test(word))?.[0] ?? 'ignored';
}

/** A row with an address in it is a person, and names none. */
function namedColumns(cells: string[]): Set<RosterColumn> {
  if (cells.some((cell) => /^\s*[^\s(]+@/.test(cell.slice(0, MAX_HEADING_LENGTH))))
    return new Set();
  return new Set(cells.map(columnOf).filter((column) => column !== 'ignored'));
}

export const headerScore = (cells: string[]): number => namedColumns(cells).size;

export function namesAll(cells: string[], ...columns: RosterColumn[]): boolean {
  const named = namedColumns(cells);
  return columns.every((column) => named.has(column));
}

/** In a header of two rows, the lower heading is the closer one: 연락처 stands over 휴대폰 and 이메일. */
function stacked(upper: SheetRow, lower: SheetRow): SheetRow {
  const length = Math.max(upper.cells.length, lower.cells.length);
  const heading = (at: number): string => lower.cells[at]?.trim() || (upper.cells[at] ?? '');
  return { number: lower.number, cells: Array.from({ length }, (_, at) => heading(at)) };
}

export function findHeader(rows: SheetRow[]): SheetRow | undefined {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const pairs = top.slice(1).map((lower, at) => stacked(top[at]!, lower));
  const isComplete = ({ cells }: SheetRow): boolean => namesAll(cells, 'name', 'email');
  // A later table may have a fuller header, but the people above it count too.
  const complete = top.find(isComplete) ?? pairs.find(isComplete);
  if (complete) return complete;
  const scores = top.map(({ cells }) => headerScore(cells));
  const best = Math.max(...scores);
  return best >= 2 ? top[scores.indexOf(best)] : undefined;
}

export function columnsFromHeader(headings: string[]): RosterColumn[] {
  const columns = headings.map(columnOf);
  return columns.map((column, index) => {
    const preferred = PREFERRED[column];
    if (!preferred) return column;
    const best = headings.findIndex((text, at) => columns[at] === column && preferred.test(text));
    return index === (best < 0 ? columns.indexOf(column) : best) ? column : 'ignored';
  });
}

/** The E of a number that Excel shortened, `1.01E+09`, does not make it a word. */
export const isWords = (cell: string): boolean => /\p{L}/u.test(cell.replace(/\dE\+/i, ''));

/** Cells pasted without their header are told apart by what they hold. */
export function columnsFromContent(rows: SheetRow[], width: number): RosterColumn[] {
  return Array.from({ length: width }, (_, index) => {
    const values = rows.map(({ cells }) => cells[index] ?? '');
    if (values.some((value) => value.includes('@'))) return 'email';
    if (values.some((value) => isWords(value))) return 'name';
    return values.some((value) => value.replace(/\D/g, '').length > 7) ? 'phone' : 'ignored';
  });
}

/** The first column that is needed and missing, or that is there twice. */
export function unclearColumn(columns: RosterColumn[]): RosterColumn | undefined {
  return (Object.keys(ROSTER_COLUMNS) as RosterColumn[]).find((column) => {
    const { length } = columns.filter((other) => other === column);
    const isNeeded = column === 'name' || column === 'email';
    return column !== 'ignored' && (length > 1 || (isNeeded && length === 0));
  });
}
