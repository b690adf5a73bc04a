import type { RosterLayout, RosterRow } from '@workation/shared/contracts/subsidy/teams';
import { ROSTER_LIMITS } from '@workation/shared/rules/subsidy/rule';
import { Refusal } from '../../platform';
import { type LayoutChoices, layOut } from './layout';
import { type KindChoices, readPeople } from './read-people';
import { readSheets } from './read-sheets';

export interface Roster {
  rows: RosterRow[];
  layout: RosterLayout;
  notices: string[];
}

/** Reads a CSV, TSV or xlsx roster. A bad or doubtful row is reported; an unclear file is refused. */
export async function parseRoster(
  bytes: Buffer,
  choices: LayoutChoices & KindChoices = {},
): Promise<Roster> {
  const sheets = await readSheets(bytes);
  const table = layOut(sheets, choices);
  const { layout } = table;
  const { rows, notices } = readPeople(table, choices);
  if (rows.length === 0) throw new Refusal('SUBSIDY-0010', '명단에 사람이 없습니다.', { layout });
  if (rows.length > ROSTER_LIMITS.maxRows) throw new Refusal('SUBSIDY-0012');
  if (sheets.length > 1) {
    notices.unshift(`시트 ${sheets.length}개 중 '${table.sheet.name}' 시트만 읽었습니다.`);
  }
  return { rows, layout, notices };
}
