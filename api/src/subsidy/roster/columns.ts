import { Refusal } from '../../platform';
import { HEADER_SEARCH_ROWS, type SheetRow } from './sheet';

const WHO = '(?:참가자|참여자|참석자|신청자|직원|사원|근로자|participant|employee|staff)?';

const COLUMNS = {
  name: {
    label: '이름',
    spelling: `${WHO}(?:이름|성명|성함|(?:full)?name)|(?:참가자|참여자|참석자|신청자|직원|사원)명?`,
  },
  email: {
    label: '이메일',
    spelling: `(?:${WHO}|회사|업무|개인|work)(?:이?메일|e메일|전자(?:우편|메일)|e?mail)(?:주소|address)?`,
  },
  phone: {
    label: '연락처',
    spelling: `${WHO}(?:연락처|(?:휴대|이동)?전화|휴대폰|핸드폰|(?:mobile|cell|tele)?phone|mobile|tel|hp)(?:번호|number|no)?`,
  },
  department: { label: '부서', spelling: '(?:소속)?(?:부서|팀)명?|소속|department|dept|team' },
  kind: { label: '구분', spelling: '(?:참가자?|참여)?(?:구분|유형)|type|kind' },
  companion: { label: '동반자', spelling: '동반자?(?:여부)?|companion' },
};

export type Column = keyof typeof COLUMNS;

/** Where each known column is. */
export type Layout = Partial<Record<Column, number>>;

const SPELLINGS = Object.entries(COLUMNS).map(
  ([column, { spelling }]) => [column as Column, new RegExp(`^(?:${spelling})$`)] as const,
);
const MAX_HEADING_LENGTH = 60;

/** Reads `성 명*`, `E-Mail` and `연락처(필수)` as their columns. */
function columnOf(cell: string): Column | undefined {
  if (cell.length > MAX_HEADING_LENGTH || cell.includes('@')) return undefined;
  const word = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*?\)|\[.*?\]|\P{L}/gu, '');
  return SPELLINGS.find(([, spelling]) => spelling.test(word))?.[0];
}

/** How many known columns a row names. A row with an address in it is a person, and scores 0. */
export function headerScore(cells: string[]): number {
  if (cells.some((cell) => /^\s*[^\s(]+@/.test(cell.slice(0, MAX_HEADING_LENGTH)))) return 0;
  return new Set(cells.map(columnOf).filter(Boolean)).size;
}

export function findHeader(rows: SheetRow[]): SheetRow | undefined {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const scores = top.map(({ cells }) => headerScore(cells));
  const best = Math.max(...scores);
  return best >= 2 ? top[scores.indexOf(best)] : undefined;
}

export function layoutFromHeader({ number, cells }: SheetRow): Layout {
  const layout: Layout = {};
  cells.forEach((cell, index) => {
    const column = columnOf(cell);
    if (!column) return;
    const earlier = layout[column];
    if (earlier !== undefined) {
      const both = `'${cells[earlier]?.trim()}', '${cell.trim()}'`;
      throw new Refusal(
        'SUBSIDY-0011',
        `${number}행에 ${COLUMNS[column].label} 열이 둘 있습니다(${both}). 하나만 남겨 주세요.`,
      );
    }
    layout[column] = index;
  });
  const missing = (['name', 'email'] as const).find((column) => layout[column] === undefined);
  if (missing) {
    throw new Refusal(
      'SUBSIDY-0011',
      `${number}행 머리글에 '${COLUMNS[missing].label}' 열이 없습니다. 열을 추가하거나 머리글을 고쳐 주세요.`,
    );
  }
  return layout;
}

/** The E of a number that Excel shortened, `1.01E+09`, does not make it a word. */
const isWords = (cell: string): boolean => /\p{L}/u.test(cell.replace(/\dE\+/i, ''));

/** Cells pasted without their header are told apart by what they hold, when only one way fits. */
export function layoutFromContent(rows: SheetRow[]): Layout {
  const found = { name: [] as number[], email: [] as number[], phone: [] as number[] };
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  for (let index = 0; index < width; index += 1) {
    const values = rows.map(({ cells }) => cells[index]?.trim() ?? '').filter(Boolean);
    if (values.some((value) => value.includes('@'))) found.email.push(index);
    else if (values.some((value) => isWords(value))) found.name.push(index);
    else if (values.some((value) => value.replace(/\D/g, '').length > 7)) found.phone.push(index);
  }
  const unclear = (['email', 'name', 'phone'] as const).find((column) =>
    column === 'phone' ? found.phone.length > 1 : found[column].length !== 1,
  );
  if (unclear) {
    throw new Refusal(
      'SUBSIDY-0011',
      `머리글이 없어 어느 열이 ${COLUMNS[unclear].label}인지 알 수 없습니다. 첫 행에 '이름', '이메일', '연락처' 머리글을 넣어 주세요.`,
    );
  }
  return { name: found.name[0], email: found.email[0], phone: found.phone[0] };
}
