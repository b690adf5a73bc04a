import type { RosterRow } from '@workation/shared/contracts/subsidy/teams';
import { ROSTER_LIMITS } from '@workation/shared/rules/subsidy/rule';
import { Refusal } from '../../platform';
import { checkPerson, plainCell } from './check-person';
import {
  type Column,
  type Layout,
  findHeader,
  headerScore,
  layoutFromContent,
  layoutFromHeader,
} from './columns';
import { decodeText } from './decode-text';
import { readDelimited } from './read-delimited';
import { readWorkbook } from './read-workbook';
import { type SheetRow, assertFewRows, unreadable } from './sheet';

const ZIP_SIGNATURE = '504b0304';
/** Old Excel files, and any Office file with a password. */
const OLE_SIGNATURE = 'd0cf11e0';

const SAYS_COMPANION = /^(?:동반|동행|가족|배우자|자녀|companion|guest|family)/i;
const SAYS_PARTICIPANT = /^(?:$|참가|참여|참석|신청|본인|임?직원|근로자|participant|employee)/i;
const SAYS_YES = /^(?:y|yes|o|true|1|예|네|○)$/i;
const SAYS_NO = /^(?:n|no|x|false|0|아니[오요])$/i;

async function readRows(bytes: Buffer): Promise<SheetRow[]> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === OLE_SIGNATURE) {
    throw unreadable(
      'xls 파일이나 암호가 걸린 파일은 읽을 수 없습니다. 암호 없는 xlsx로 저장해 주세요.',
    );
  }
  return signature === ZIP_SIGNATURE ? readWorkbook(bytes) : readDelimited(decodeText(bytes));
}

/** Undefined when the word could mean either, since a wrong guess gives or takes a subsidy. */
function meansCompanion(word: string, isYesOrNo: boolean): boolean | undefined {
  if (SAYS_COMPANION.test(word) || (isYesOrNo && SAYS_YES.test(word))) return true;
  if (SAYS_PARTICIPANT.test(word) || (isYesOrNo && SAYS_NO.test(word))) return false;
  return undefined;
}

function toRosterRow({ number, cells }: SheetRow, layout: Layout, width: number): RosterRow {
  const cell = (column: Column): string => cells[layout[column] ?? -1] ?? '';
  const isYesOrNo = layout.companion !== undefined;
  const kind = plainCell(cell(isYesOrNo ? 'companion' : 'kind'));
  const companion = meansCompanion(kind, isYesOrNo);
  const person = checkPerson({
    name: cell('name'),
    email: cell('email'),
    phone: cell('phone'),
    department: cell('department'),
    companion: companion ?? false,
  });
  if (companion === undefined) {
    person.problems.push(
      `구분 '${kind}'을(를) 알 수 없습니다. '참가자' 또는 '동반자'로 적어 주세요.`,
    );
  }
  if (cells.slice(width).some((extra) => extra.trim())) {
    person.problems.push('칸이 머리글보다 많습니다. 값에 쉼표가 들어 있는지 확인해 주세요.');
  }
  return { row: number, ...person };
}

/** Reads a CSV, TSV or xlsx roster. A bad row is reported; a file that is unclear is refused. */
export async function parseRoster(bytes: Buffer): Promise<RosterRow[]> {
  const rows = await readRows(bytes);
  assertFewRows(rows.length);
  const header = findHeader(rows);
  // Printed lists repeat their header on each page.
  const body = rows.filter(
    ({ number, cells }) => number > (header?.number ?? 0) && headerScore(cells) < 2,
  );
  if (body.length === 0) throw unreadable('명단에 사람이 없습니다.');
  if (body.length > ROSTER_LIMITS.maxRows) throw new Refusal('SUBSIDY-0012');

  const layout = header ? layoutFromHeader(header) : layoutFromContent(body);
  return body.map((row) => toRosterRow(row, layout, header?.cells.length ?? Infinity));
}
