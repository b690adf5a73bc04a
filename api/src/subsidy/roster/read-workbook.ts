import type { CellValue, Worksheet } from 'exceljs';
import { Refusal } from '../../platform';
import { findHeader } from './columns';
import { type SheetRow, unreadable } from './sheet';
import { unpacksWithin } from './zip-size';

const MAX_UNPACKED_BYTES = 8 * 1024 * 1024;
const MAX_COLUMNS = 200;
/** The reader expands these cell by cell, even when one covers a whole column. */
const UNUSED_NODES = ['dataValidations', 'mergeCells', 'conditionalFormatting', 'cols', 'extLst'];

function textOf(value: CellValue): string {
  if (value === null || value === undefined) return '';
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  if (typeof value !== 'object') return String(value);
  if ('richText' in value) return value.richText.map(({ text }) => text).join('');
  if ('hyperlink' in value) return textOf(value.text);
  return 'error' in value ? value.error : textOf(value.result);
}

function rowsOf(sheet: Worksheet): SheetRow[] {
  const rows: SheetRow[] = [];
  sheet.eachRow((row, number) => {
    const length = Math.min(row.cellCount, MAX_COLUMNS);
    const cells = Array.from({ length }, (_, index) => textOf(row.findCell(index + 1)?.value));
    if (cells.some((cell) => cell.trim())) rows.push({ number, cells });
  });
  return rows;
}

async function visibleSheets(bytes: Buffer): Promise<Worksheet[]> {
  try {
    if (!unpacksWithin(bytes, MAX_UNPACKED_BYTES)) {
      const message = '엑셀 파일의 내용이 너무 많습니다. 명단 500행까지만 새 파일에 옮겨 주세요.';
      throw new Refusal('SUBSIDY-0012', message);
    }
    // Loaded on first use, since it is large and most processes never see a workbook.
    const { default: excel } = await import('exceljs');
    const workbook = new excel.Workbook();
    await workbook.xlsx.load(new Uint8Array(bytes).buffer, { ignoreNodes: UNUSED_NODES });
    return workbook.worksheets.filter(({ state }) => state !== 'hidden' && state !== 'veryHidden');
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw unreadable('엑셀 파일이 손상되어 열 수 없습니다. xlsx 형식으로 다시 저장해 주세요.');
  }
}

/** The rows of the one sheet that holds a roster. */
export async function readWorkbook(bytes: Buffer): Promise<SheetRow[]> {
  const all = await visibleSheets(bytes);
  if (all.length === 0) throw unreadable('xlsx 파일이 아닙니다. CSV 또는 xlsx로 저장해 주세요.');
  const filled = all
    .map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet) }))
    .filter(({ rows }) => rows.length > 0);
  const headed = filled.filter(({ rows }) => findHeader(rows));
  const candidates = headed.length > 0 ? headed : filled;
  if (candidates.length > 1) {
    const names = candidates.map(({ name }) => `'${name}'`).join(', ');
    throw new Refusal(
      'SUBSIDY-0011',
      `어느 시트가 명단인지 알 수 없습니다(${names}). 명단 시트 하나만 남겨 주세요.`,
    );
  }
  return candidates[0]?.rows ?? [];
}
