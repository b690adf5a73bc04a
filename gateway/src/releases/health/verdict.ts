/** Fewer visitors than this must have met an error before any canary is stopped. */
export const MIN_FAILED_VISITORS = 10;
/** However many visitors one network address brings, together they weigh as this many. */
export const VISITORS_PER_CLIENT = 2;
const TOLERATED_RATE = 0.05;
/** One-sided 99%. */
const Z = 2.326;

/** The visitors of one version from one client. A null client is the server's own machine. */
export interface Visits {
  client: string | null;
  visitors: number;
  failed: number;
}

export interface Tally {
  visitors: number;
  failed: number;
}

export function tally(byClient: Visits[]): Tally {
  const total = { visitors: 0, failed: 0 };
  for (const { client, visitors, failed } of byClient) {
    const counted = client === null ? visitors : Math.min(visitors, VISITORS_PER_CLIENT);
    total.visitors += counted;
    total.failed += (failed * counted) / visitors;
  }
  return total;
}

export const rateOf = ({ visitors, failed }: Tally): number => (visitors ? failed / visitors : 0);

/** The lower end of Wilson's interval: the least that the true rate can plausibly be. */
function leastRate(sample: Tally): number {
  const [n, rate] = [sample.visitors, rateOf(sample)];
  const spread = Z * Math.sqrt((rate * (1 - rate)) / n + Z ** 2 / (4 * n ** 2));
  return (rate + Z ** 2 / (2 * n) - spread) / (1 + Z ** 2 / n);
}

/** An outage that fails both versions alike is not the canary's doing. */
export function isClearlyWorse(canary: Tally, live: Tally): boolean {
  if (canary.failed < MIN_FAILED_VISITORS) return false;
  return leastRate(canary) > Math.max(2 * rateOf(live), TOLERATED_RATE);
}
