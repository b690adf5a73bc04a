import type { RosterRow } from '@workation/shared/contracts/subsidy/teams';
import type { RosterColumn } from '@workation/shared/rules/subsidy/rule';
import { checkPerson, plainCell } from './check-person';
import { columnsFromHeader, isWords, namesAll } from './columns';
import { type Kind, doubtUnder, kindOf, kindUnder } from './kinds';
import type { Table } from './layout';
import type { SheetRow } from './sheet';

/** Row numbers whose kind the booker has settled. */
export interface KindChoices {
  participants?: number[];
  companions?: number[];
}

/** A stretch of rows under one header and title. A sheet may hold a second table below the first. */
interface Section extends Pick<Table, 'columns' | 'guessedColumns'> {
  kind: Kind;
}

const HIDDEN = '엑셀에서 숨겨진 행이라 뺐습니다. 추가하려면 필터나 숨기기를 풀고 다시 올려 주세요.';
const ASK_KIND = '참가자인지 동반자인지 골라 주세요.';
const RAGGED = '칸이 머리글보다 많습니다. 값에 쉼표가 들어 있는지 확인해 주세요.';

const isHeader = ({ cells }: SheetRow): boolean =>
  namesAll(cells, 'name', 'email') || namesAll(cells, 'name', 'phone');

/** The row's words, if they stand in a single cell, as a title's do. */
function titleIn({ cells }: SheetRow): string | undefined {
  const worded = cells.filter((cell) => isWords(cell));
  return worded.length === 1 ? worded[0] : undefined;
}

function firstSection(table: Table): Section {
  const { sheet, header, columns, guessedColumns } = table;
  const above = sheet.rows.filter(({ number }) => number < (header?.number ?? 0));
  const titles = [sheet.name, ...above.map(titleIn)];
  const kind = titles.map((title) => kindUnder(title ?? '')).findLast(Boolean);
  return { columns, guessedColumns, kind: kind ?? { companion: false } };
}

/** Printed lists repeat their header on each page. Any other header begins a different table. */
function sectionUnder(
  header: SheetRow,
  table: Table,
  { kind }: Section,
  isTitled: boolean,
): Section {
  const columns = columnsFromHeader(header.cells);
  const known = (all: RosterColumn[]): string =>
    all.slice(0, all.findLastIndex((one) => one !== 'ignored') + 1).join();
  if (known(columns) === known(table.guessedColumns)) return { ...table, kind };
  const doubt = `${header.number}행에서 시작하는 다른 표에 있습니다.`;
  return { columns, guessedColumns: columns, kind: isTitled ? kind : { doubt } };
}

function toRosterRow(row: SheetRow, section: Section, choices: KindChoices): RosterRow {
  const { number, cells } = row;
  const cell = (column: RosterColumn): string => cells[section.columns.indexOf(column)] ?? '';
  const isNote = (at: number): boolean =>
    [section.columns, section.guessedColumns].every((all) => (all[at] ?? 'ignored') === 'ignored');
  let kind = kindOf({
    kind: cell('kind'),
    companion: cell('companion'),
    hasEmail: plainCell(cell('email')) !== '',
    notes: cells.filter((text, at) => text && isNote(at)),
    section: section.kind,
  });
  if (choices.participants?.includes(number)) kind = { companion: false };
  if (choices.companions?.includes(number)) kind = { companion: true };

  const person = checkPerson({
    name: cell('name'),
    email: cell('email'),
    phone: cell('phone'),
    department: cell('department'),
    companion: 'companion' in kind && kind.companion,
  });
  if (row.isHidden) return { row: number, ...person, problems: [HIDDEN], isHidden: true };
  if ('companion' in kind) return { row: number, ...person };
  const problems = [
    `${kind.doubt} ${ASK_KIND}`,
    ...checkPerson({ ...person, companion: true }).problems,
  ];
  return { row: number, ...person, problems, isKindInDoubt: true };
}

/** A form's blank row has its number, and perhaps a department or kind filled in ahead. */
function holdsNobody({ cells }: SheetRow, { columns }: Section): boolean {
  const isPersonal = (at: number): boolean =>
    ['name', 'email', 'phone'].includes(columns[at] ?? '');
  return !cells.some((cell, at) => cell.includes('@') || (isPersonal(at) && plainCell(cell)));
}

/** In a text file, a stray comma moves every cell after it. */
function isRagged({ cells }: SheetRow, { sheet, header, columns, guessedColumns }: Table): boolean {
  if (sheet.name || !header || columns !== guessedColumns) return false;
  return cells.slice(header.cells.length).some((extra) => extra.trim());
}

/** Every row is a person, a header, a title, blank, or named in `notices`. */
export function readPeople(
  table: Table,
  choices: KindChoices,
): { rows: RosterRow[]; notices: string[] } {
  const rows: RosterRow[] = [];
  const notices: string[] = [];
  const passedOver: number[] = [];
  let section = firstSection(table);
  let isTitled = false;

  for (const row of table.body) {
    const title = titleIn(row) ?? '';
    const titled = kindUnder(title);
    const isNumberedBlank =
      holdsNobody(row, section) && row.cells[section.columns.indexOf('kind')] === title;
    if (isHeader(row)) {
      section = sectionUnder(row, table, section, isTitled);
    } else if (titled && !isNumberedBlank) {
      section = { ...section, kind: titled };
      isTitled = true;
      notices.push(
        `${row.number}행 '${plainCell(title)}' 아래는 ${titled.companion ? '동반자' : '참가자'}로 읽었습니다.`,
      );
    } else {
      if (!holdsNobody(row, section)) {
        const person = toRosterRow(row, section, choices);
        if (isRagged(row, table)) person.problems.push(RAGGED);
        rows.push(person);
        isTitled = false;
      } else if (row.cells.some((cell) => isWords(cell))) passedOver.push(row.number);
      if (!isNumberedBlank) section = { ...section, kind: doubtUnder(title) ?? section.kind };
    }
  }
  if (passedOver.length > 0) {
    const [first] = passedOver;
    const which =
      passedOver.length > 5
        ? `${first}행 등 ${passedOver.length}개 행`
        : `${passedOver.join(', ')}행`;
    notices.push(`${which}은 이름, 이메일, 연락처가 모두 비어 있어 뺐습니다.`);
  }
  return { rows, notices };
}
