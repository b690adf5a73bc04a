import {
  type Day,
  addDays,
  dayInSeoul,
  daysBetween,
  nightsOf,
  startOfDayInSeoul,
  weekdayOf,
} from './dates';

export const NIGHT_KIND_LABELS = {
  peakWeekday: '성수기 주중',
  peakWeekend: '성수기 주말',
  offPeakWeekday: '비수기 주중',
  offPeakWeekend: '비수기 주말',
} as const;

export type NightKind = keyof typeof NIGHT_KIND_LABELS;

/** The percent deducted for each kind of night, when at least `daysBefore` days remain. */
export type RefundTier = { daysBefore: number } & Record<NightKind, number>;

/** What an operator edits. */
export interface RefundPolicy {
  /** Cancelling is free for this long after payment, but never on the check-in day. */
  graceHours: number;
  /** Furthest first, ending with 0 days. */
  tiers: RefundTier[];
  /** `MM-DD`, both included. A season may run over the new year. */
  peakSeasons: { from: string; to: string }[];
  holidays: { day: Day; name: string }[];
}

/** The part of the policy that one stay keeps for good. */
export interface RefundRule extends Pick<RefundPolicy, 'graceHours' | 'tiers'> {
  nights: NightKind[];
  /** What the rooms cost on each night. The rest of the sum of lines is spread evenly. */
  roomAmounts?: number[];
  /** The least that a cancellation deducts, once the stay has been changed. */
  floor?: number;
}

export interface RefundTerms {
  refundRule: RefundRule;
  startDate: Day;
  subtotal: number;
  surcharge: number;
  /** Null until paid. */
  paidAt: Date | null;
  /** A subsidy claim was filed, so the 3% has been earned. */
  claimFiled: boolean;
}

export interface RefundStep {
  /** The first instant at which this step no longer applies; null for the last. */
  until: Date | null;
  refundAmount: number;
  deduction: number;
}

const HOUR_MS = 3_600_000;
const FRIDAY = 5;

/** Friday night, Saturday night, and the night before a public holiday. */
export function isWeekendNight(night: Day, { holidays }: Pick<RefundPolicy, 'holidays'>): boolean {
  const morning = addDays(night, 1);
  return weekdayOf(night) >= FRIDAY || holidays.some(({ day }) => day === morning);
}

function kindOfNight(night: Day, policy: RefundPolicy): NightKind {
  const date = night.slice('YYYY-'.length);
  const isPeak = policy.peakSeasons.some(({ from, to }) =>
    from <= to ? from <= date && date <= to : from <= date || date <= to,
  );
  return `${isPeak ? 'peak' : 'offPeak'}${isWeekendNight(night, policy) ? 'Weekend' : 'Weekday'}`;
}

export function freezeRefundRule(policy: RefundPolicy, checkIn: Day, checkOut: Day): RefundRule {
  const nights = nightsOf(checkIn, checkOut).map((night) => kindOfNight(night, policy));
  return { graceHours: policy.graceHours, tiers: policy.tiers, nights };
}

function graceEnd({ paidAt, refundRule, startDate }: RefundTerms): number {
  if (!paidAt) return -Infinity;
  const fullGrace = paidAt.getTime() + refundRule.graceHours * HOUR_MS;
  return Math.min(fullGrace, startOfDayInSeoul(startDate).getTime());
}

function percentsAt({ refundRule, startDate }: RefundTerms, at: Date): number[] {
  const daysLeft = Math.max(0, daysBetween(dayInSeoul(at), startDate));
  const tier = refundRule.tiers.find(({ daysBefore }) => daysBefore <= daysLeft);
  return refundRule.nights.map((kind) => tier?.[kind] ?? 0);
}

/** Each night gives up its percent of its own price, and the result is rounded down once. */
function deduct({ subtotal, refundRule }: RefundTerms, percents: number[]): number {
  const { roomAmounts = [], floor = 0 } = refundRule;
  const nights = BigInt(percents.length);
  const spread = BigInt(roomAmounts.reduce((rest, amount) => rest - amount, subtotal));
  const shares = percents.reduce(
    (sum, percent, night) =>
      sum + BigInt(percent) * (BigInt(roomAmounts[night] ?? 0) * nights + spread),
    0n,
  );
  return Math.min(subtotal, Math.max(floor, Number(shares / (100n * nights))));
}

/** What cancelling everything at this instant takes from the sum of lines. */
export function deductionAt(terms: RefundTerms, at: Date): number {
  const isFree = at.getTime() < graceEnd(terms);
  return deduct(
    terms,
    percentsAt(terms, at).map((percent) => (isFree ? 0 : percent)),
  );
}

/** The nights that are over are kept whole, and the rest go at the same-day rate. */
export function noShowDeduction(terms: RefundTerms, at: Date): number {
  const past = daysBetween(terms.startDate, dayInSeoul(at));
  return deduct(
    terms,
    percentsAt(terms, at).map((percent, night) => (night < past ? 100 : percent)),
  );
}

/** A change that lowers the sum of lines costs that share of cancelling everything. */
export function changeFee(terms: RefundTerms, newSubtotal: number, at: Date): number {
  const fall = terms.subtotal - newSubtotal;
  if (fall <= 0) return 0;
  return Number((BigInt(deductionAt(terms, at)) * BigInt(fall)) / BigInt(terms.subtotal));
}

/** What a guest who has paid gets back by cancelling at this instant. */
export function refundAt(terms: RefundTerms, at: Date): Omit<RefundStep, 'until'> {
  const deduction = deductionAt(terms, at) + (terms.claimFiled ? terms.surcharge : 0);
  return { refundAmount: terms.subtotal + terms.surcharge - deduction, deduction };
}

/** The refund now, followed by each later amount. */
export function refundSchedule(terms: RefundTerms, now: Date): RefundStep[] {
  const tierEnds = terms.refundRule.tiers.map(({ daysBefore }) =>
    startOfDayInSeoul(addDays(terms.startDate, 1 - daysBefore)).getTime(),
  );
  const changes = [graceEnd(terms), ...tierEnds]
    .filter((time) => time > now.getTime())
    .sort((a, b) => a - b);

  const steps: RefundStep[] = [];
  let current = refundAt(terms, now);
  for (const until of changes.map((time) => new Date(time))) {
    const next = refundAt(terms, until);
    if (next.refundAmount !== current.refundAmount) steps.push({ ...current, until });
    current = next;
  }
  return [...steps, { ...current, until: null }];
}
