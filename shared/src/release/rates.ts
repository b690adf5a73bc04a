/** An error rate as the console and the command show it. One error never reads as none. */
export function formatRate(rate: number | null | undefined): string {
  if (rate == null) return '-';
  return rate > 0 && rate < 0.001 ? '<0.1%' : `${(rate * 100).toFixed(1)}%`;
}
