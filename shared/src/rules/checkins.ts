export const MAX_DESK_REASON_LENGTH = 200;
export const MAX_CODE_LENGTH = 200;
/** For this long after a stay, staff are still expected to mend its records. */
export const CORRECTION_DAYS = 30;
/** At the office door, a second scan this soon is a slip of the hand, not someone turning round. */
export const DOUBLE_SCAN_MS = 10_000;
/** A longer office visit does not run past midnight. */
export const LONGEST_LATE_VISIT_HOURS = 16;

const STAY_LABELS: Partial<Record<string, string>> = { I: '체크인', O: '체크아웃' };

/** What an accommodation record is called. `div` is any text, since a newer server may add more. */
export function stayRecordLabel(div: string): string {
  return STAY_LABELS[div] ?? '사용 내역';
}

export function officeScanLabel(div: string): string {
  return div === 'I' ? '입실' : '퇴실';
}

/** `2시간 10분`, `4시간` or `0분` */
export function formatMinutes(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  const rest = minutes % 60;
  if (hours === 0) return `${rest}분`;
  return rest === 0 ? `${hours}시간` : `${hours}시간 ${rest}분`;
}

/** From one `HH:MM` to another. An end that is not after the start is on the next day. */
export function visitMinutes(from: string, to: string): number {
  const minuteOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
  return minuteOf(to) - minuteOf(from) + (to <= from ? 24 * 60 : 0);
}

interface LineRecord {
  div: string;
  quantity: number;
  undoReason?: string | null;
}

/** The record of this kind that has not been undone. */
export function standingRecord<Item extends LineRecord>(
  records: readonly Item[],
  div: string,
): Item | undefined {
  return records.find((record) => record.div === div && !record.undoReason);
}

export function usedOf(records: readonly LineRecord[]): number {
  return records
    .filter((record) => record.div === 'U' && !record.undoReason)
    .reduce((sum, record) => sum + record.quantity, 0);
}
