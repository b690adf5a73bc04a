import type { RosterLayout } from '@workation/shared/contracts/subsidy/teams';
import { ROSTER_COLUMNS, type RosterColumn } from '@workation/shared/rules/subsidy/rule';
import { Refusal } from '../../platform';
import { plainCell } from './check-person';
import {
  columnsFromContent,
  columnsFromHeader,
  findHeader,
  namesAll,
  unclearColumn,
} from './columns';
import { type Sheet, type SheetRow, assertFewRows, unreadable } from './sheet';

const SHOWN_LENGTH = 30;

/** What the booker has put right. Whatever is left out is guessed. */
export interface LayoutChoices {
  sheet?: number;
  columns?: RosterColumn[];
}

/** A sheet, and how it is to be read. */
export interface Table {
  sheet: Sheet;
  header: SheetRow | undefined;
  body: SheetRow[];
  columns: RosterColumn[];
  guessedColumns: RosterColumn[];
  /** The same, for the booker to see and change. */
  layout: RosterLayout;
}

/** Those that look most like a roster. */
function likeliestSheets(sheets: Sheet[]): Sheet[] {
  const headers = sheets.map(({ rows }) => findHeader(rows));
  const headed = sheets.filter((_, at) => headers[at]);
  const complete = sheets.filter((_, at) => namesAll(headers[at]?.cells ?? [], 'name', 'email'));
  return [complete, headed].find((found) => found.length > 0) ?? sheets;
}

function chooseSheet(sheets: Sheet[], chosen: number | undefined): Sheet {
  if (sheets.length === 0) throw unreadable('명단에 사람이 없습니다.');
  const candidates =
    chosen === undefined ? likeliestSheets(sheets) : sheets.slice(chosen, chosen + 1);
  if (candidates.length === 1) return candidates[0]!;
  const names = (candidates.length > 0 ? candidates : sheets).map(({ name }) => `'${name}'`);
  const layout: RosterLayout = { sheets: sheets.map(({ name }) => name), sheet: null, columns: [] };
  const message = `어느 시트가 명단인지 알 수 없습니다(${names.join(', ')}). 명단이 있는 시트를 골라 주세요.`;
  throw new Refusal('SUBSIDY-0011', message, { layout });
}

function whyUnclear({ header, columns }: Table, column: RosterColumn, isChosen: boolean): string {
  const label = ROSTER_COLUMNS[column];
  const twins = header?.cells.filter((_, at) => columns[at] === column) ?? [];
  if (isChosen) return `'${label}' 열을 하나만 골라 주세요.`;
  if (!header) return `머리글이 없어 어느 열이 ${label}인지 알 수 없습니다. 열을 골라 주세요.`;
  if (twins.length === 0) {
    return `${header.number}행 머리글에 '${label}' 열이 없습니다. 열을 고르거나 파일에 추가해 주세요.`;
  }
  const named = twins.map((heading) => `'${heading.trim()}'`).join(', ');
  return `${header.number}행에 ${label} 열이 둘 있습니다(${named}). 하나만 골라 주세요.`;
}

/** A refusal carries the `layout`, from which the booker can settle what is unclear. */
export function layOut(sheets: Sheet[], choices: LayoutChoices): Table {
  const sheet = chooseSheet(sheets, choices.sheet);
  assertFewRows(sheet.rows.length);
  const header = findHeader(sheet.rows);
  const body = sheet.rows.filter(({ number }) => number > (header?.number ?? 0));
  const widths = [header, ...body].map(
    (row) => row?.cells.findLastIndex((cell) => cell.trim()) ?? 0,
  );
  const width = Math.max(...widths) + 1;

  const guessedColumns = header ? columnsFromHeader(header.cells) : columnsFromContent(body, width);
  const isChosen = Boolean(choices.columns?.length);
  const columns = isChosen ? choices.columns! : guessedColumns;
  const shown = (cell = ''): string => plainCell(cell).slice(0, SHOWN_LENGTH);
  const layout = {
    sheets: sheets.map(({ name }) => name),
    sheet: sheets.indexOf(sheet),
    columns: Array.from({ length: width }, (_, at) => ({
      heading: shown(header?.cells[at]),
      example: shown(body.find(({ cells }) => cells[at]?.trim())?.cells[at]),
      holds: columns[at] ?? 'ignored',
    })),
  };

  const table = { sheet, header, body, columns, guessedColumns, layout };
  const unclear = body.length > 0 && unclearColumn(columns);
  if (unclear) throw new Refusal('SUBSIDY-0011', whyUnclear(table, unclear, isChosen), { layout });
  return table;
}
