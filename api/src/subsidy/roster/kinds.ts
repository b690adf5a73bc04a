import { plainCell } from './check-person';

const whole = (words: string): RegExp => new RegExp(`^(?:${words})$`, 'i');

const COMPANION = '동반[자인]?|동행[자인]?|(?:동반|직원)?가족|배우자|자녀|companion|guest|family';
const PARTICIPANT = '(?:참가|참여|참석|신청)자?|본인|임?직원|근로자|participant|employee';
const EMPLOYMENT = '(?:정규|계약|파견)직|인턴|사원|임원';
const SAYS_COMPANION = whole(COMPANION);
const SAYS_PARTICIPANT = whole(`${PARTICIPANT}|${EMPLOYMENT}`);
const SAYS_YES = whole('y|yes|o|true|1|예|네|○');
const SAYS_NO = whole('n|no|x|false|0|아니[오요]');

const LIST = '(?:명단|목록|리스트|현황|정보|list)?';
const HEADS_COMPANIONS = whole(`(?:${COMPANION})${LIST}`);
const HEADS_PARTICIPANTS = whole(`(?:${PARTICIPANT})${LIST}`);
const MENTIONS_COMPANIONS = /동반|동행|가족|배우자|자녀/;

/** A wrong guess gives or takes a subsidy, so whatever could mean either is a `doubt`. */
export type Kind = { companion: boolean } | { doubt: string };

/** `동반자(배우자)` is 동반자. */
const wordOf = (cell: string): string => cell.replace(/\(.*\)$|\s/g, '');

/** What a title such as `2. 동반자 명단` says of the people under it. */
export function kindUnder(title: string): { companion: boolean } | undefined {
  const word = plainCell(title).replace(/\(.*\)|\P{L}/gu, '');
  if (HEADS_COMPANIONS.test(word)) return { companion: true };
  return HEADS_PARTICIPANTS.test(word) ? { companion: false } : undefined;
}

/** What any other line between people leaves open about those below it. */
export function doubtUnder(line: string): Kind | undefined {
  const text = plainCell(line);
  return MENTIONS_COMPANIONS.test(text) ? { doubt: `'${text}' 아래에 있습니다.` } : undefined;
}

interface Clues {
  kind: string;
  /** From a column such as `동반 여부`, which may mean either "is one" or "brings one". */
  companion: string;
  hasEmail: boolean;
  /** Cells that no column was guessed for. */
  notes: string[];
  /** What the titles above the row say. */
  section: Kind;
}

export function kindOf(clues: Clues): Kind {
  const [kind, companion] = [plainCell(clues.kind), plainCell(clues.companion)];
  const isUnderCompanions = 'companion' in clues.section && clues.section.companion;
  if (SAYS_COMPANION.test(wordOf(kind))) return { companion: true };
  if (kind) {
    const isClear = SAYS_PARTICIPANT.test(wordOf(kind)) && !MENTIONS_COMPANIONS.test(kind);
    if (isClear && !isUnderCompanions) return { companion: false };
    return { doubt: `구분 '${kind}'만으로는 알 수 없습니다.` };
  }

  if (companion && !SAYS_NO.test(companion) && !SAYS_PARTICIPANT.test(companion)) {
    const isOne = SAYS_YES.test(companion) || SAYS_COMPANION.test(companion);
    // Someone with no address could not be invited, and so has no seat to lose.
    if (companion === '동반자' || (isOne && !clues.hasEmail)) return { companion: true };
    return {
      doubt: `동반자 칸의 '${companion}'이(가) 본인을 뜻하는지, 데려오는 사람을 뜻하는지 알 수 없습니다.`,
    };
  }

  const note = clues.notes.map(plainCell).find((cell) => SAYS_COMPANION.test(wordOf(cell)));
  return note && !isUnderCompanions
    ? { doubt: `'${note}'(이)라고 적힌 칸이 있습니다.` }
    : clues.section;
}
