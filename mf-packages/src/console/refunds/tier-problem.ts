import { NIGHT_KIND_LABELS, type NightKind } from '@workation/shared/rules/refund';

export type TierColumn = 'daysBefore' | NightKind;
type TypedTier = Record<TierColumn, string | number>;

export const TIER_COLUMNS = { daysBefore: '남은 일수', ...NIGHT_KIND_LABELS };

export const cellName = (row: number, column: TierColumn): string =>
  `${row + 1}구간 ${TIER_COLUMNS[column]}`;

/** A blank is no number, so that it is at odds with no other cell. */
const numberIn = (typed: string | number): number =>
  String(typed).trim() === '' ? NaN : Number(typed);

/** What is wrong with one cell beside the others. The rows may stand in any order. */
export function tierProblem(tiers: TypedTier[], row: number, column: TierColumn): string | null {
  const cell = (at: number, name: TierColumn): number => numberIn(tiers[at]?.[name] ?? '');
  const days = tiers.map((_, at) => cell(at, 'daysBefore'));
  const own = cell(row, 'daysBefore');
  if (column === 'daysBefore') {
    const twin = days.indexOf(own);
    if (twin >= 0 && twin < row) return `${twin + 1}구간과 겹칩니다.`;
    return own > 0 && own === Math.min(...days) ? '마지막 구간은 당일(0일)이어야 합니다.' : null;
  }
  const earlier = days.indexOf(Math.min(...days.filter((other) => other > own)));
  const floor = cell(earlier, column);
  return cell(row, column) < floor
    ? `체크인이 더 먼 ${earlier + 1}구간의 ${floor}%보다 낮을 수 없습니다.`
    : null;
}
