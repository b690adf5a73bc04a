/** `12.5만`, for a calendar's cell. It rounds up, so that no night looks cheaper than it is. */
export function shortPrice(won: number): string {
  if (won < 10_000) return won.toLocaleString('ko-KR');
  return won < 1_000_000 ? `${Math.ceil(won / 1000) / 10}만` : `${Math.ceil(won / 10_000)}만`;
}
