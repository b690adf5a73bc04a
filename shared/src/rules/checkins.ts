export const MAX_DESK_REASON_LENGTH = 200;
export const MAX_CODE_LENGTH = 200;
/** For this long after a stay, staff are still expected to mend its records. */
export const CORRECTION_DAYS = 30;
/** At the office door, a second scan this soon is a slip of the hand, not someone turning round. */
export const DOUBLE_SCAN_MS = 10_000;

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
