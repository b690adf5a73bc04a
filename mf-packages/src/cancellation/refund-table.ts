import { type Day, addDays, formatDay } from '@workation/shared/rules/dates';
import {
  NIGHT_KIND_LABELS,
  type NightKind,
  type RefundPolicy,
  freezeRefundRule,
} from '@workation/shared/rules/refund';

export interface Stay {
  checkIn: Day;
  checkOut: Day;
  today: Day;
}

export interface RefundTable {
  kinds: NightKind[];
  /** `refunds` are percents, one for each of `kinds`. */
  rows: { daysBefore: number; when: string; refunds: number[] }[];
}

const KINDS = Object.keys(NIGHT_KIND_LABELS) as NightKind[];

function describeLimit(daysBefore: number, earlier: number | undefined, stay?: Stay): string {
  if (daysBefore > 0)
    return `${stay ? formatDay(addDays(stay.checkIn, -daysBefore)) : `${daysBefore}일 전`}까지`;
  if (earlier === undefined) return stay ? '지금부터' : '언제든';
  return earlier === 1 ? '체크인 당일' : '그 이후';
}

/** The rules as a guest reads them. For a stay, only its kinds of night and the days still to come. */
export function refundTable(policy: RefundPolicy, stay?: Stay): RefundTable {
  const nights = stay ? freezeRefundRule(policy, stay.checkIn, stay.checkOut).nights : KINDS;
  const hasPeak = policy.peakSeasons.length > 0;
  const kinds = KINDS.filter(
    (kind) => nights.includes(kind) && (hasPeak || !kind.startsWith('peak')),
  );
  const tiers = policy.tiers
    .filter(({ daysBefore }) => !stay || addDays(stay.checkIn, -daysBefore) >= stay.today)
    .filter((tier, index, all) => kinds.some((kind) => tier[kind] !== all[index + 1]?.[kind]));

  const rows = tiers.map((tier, index) => ({
    daysBefore: tier.daysBefore,
    when: describeLimit(tier.daysBefore, tiers[index - 1]?.daysBefore, stay),
    refunds: kinds.map((kind) => 100 - tier[kind]),
  }));
  return { kinds, rows };
}
