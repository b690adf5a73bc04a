import { ROSTER_LIMITS } from '@workation/shared/rules/subsidy/rule';
import type * as Hucre from 'hucre/xlsx';
import { type Task, Refusal, TooHeavy, Unreadable, runApart } from '../../platform';
import { MAX_SHEET_ROWS, type Sheet, unreadable } from './sheet';
import { unpacksWithin } from './zip-size';

const MAX_UNPACKED_BYTES = 8 * 1024 * 1024;
const BOUNDS = {
  /** The reader fills in every cell up to the last formatted one, which may be a million rows down. */
  range: 'A1:CV20000',
  rows: MAX_SHEET_ROWS + 1,
  /** Cells share their texts, so a small file can spell out a great many. */
  characters: 2 * ROSTER_LIMITS.maxBytes,
};

/** Gives nothing for a workbook with too much text. */
async function readVisibleSheets(
  { readXlsx }: typeof Hucre,
  { bytes, bounds }: { bytes: Buffer; bounds: typeof BOUNDS },
): Promise<Sheet[] | undefined> {
  const workbook = await readXlsx(bytes, {
    range: bounds.range,
    sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
  });
  const textOf = (value: unknown): string =>
    value instanceof Date ? (value.toJSON()?.slice(0, 10) ?? '') : String(value ?? '');
  let characters = 0;

  const sheets = workbook.sheets.map(({ name, rows, merges = [], rowDefs }) => {
    const filled = [...rows.keys()].filter((at) => rows[at]!.some((value) => textOf(value).trim()));
    // A merged cell counts for all of its rows.
    for (const { startRow, endRow, startCol } of merges) {
      const value = rows[startRow]?.[startCol];
      for (const row of value ? rows.slice(startRow + 1, endRow + 1) : []) row[startCol] = value!;
    }
    const kept = filled.slice(0, bounds.rows).map((at) => {
      const cells = rows[at]!.slice(0, rows[at]!.findLastIndex(textOf) + 1).map(textOf);
      for (const cell of cells) characters += cell.length + 1;
      return { number: at + 1, cells, isHidden: rowDefs?.get(at)?.hidden };
    });
    return { name, rows: kept };
  });
  return characters > bounds.characters ? undefined : sheets;
}

const READ: Task<typeof Hucre, Parameters<typeof readVisibleSheets>[1], Sheet[] | undefined> = {
  library: 'hucre/xlsx',
  work: readVisibleSheets,
  limits: { seconds: 15, heapMegabytes: 88, megabytes: 165 },
};

const tooMuch = (): Refusal =>
  new Refusal(
    'SUBSIDY-0012',
    '엑셀 파일의 내용이 너무 많습니다. 명단 500행까지만 새 파일에 옮겨 주세요.',
  );

const damaged = (): Refusal =>
  unreadable(
    '엑셀 파일을 열 수 없습니다. 손상되었거나 차트만 있는 시트가 들어 있는 파일입니다. 명단만 새 파일에 옮겨 xlsx로 저장해 주세요.',
  );

function assertModestSize(bytes: Buffer): void {
  let isModest: boolean;
  try {
    isModest = unpacksWithin(bytes, MAX_UNPACKED_BYTES);
  } catch {
    throw damaged();
  }
  if (!isModest) throw tooMuch();
}

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  assertModestSize(bytes);
  const sheets = await runApart(READ, { bytes, bounds: BOUNDS }).catch((error: unknown) => {
    if (error instanceof Unreadable) throw damaged();
    throw error instanceof TooHeavy ? tooMuch() : error;
  });
  if (!sheets) throw tooMuch();
  return sheets;
}
