import { type Day, addDays, nightsOf } from '../dates';
import type { SubsidyRule } from './rule';

export interface StayDates {
  startDate: Day;
  endDate: Day;
}

export interface Assessment {
  /** Nights that the rule counts. */
  paidNights: number;
  /** Why the stay does not qualify; empty when it does. */
  reasons: string[];
}

export type WeekendTest = (night: Day) => boolean;

export function assessStay(
  rule: SubsidyRule,
  { startDate, endDate }: StayDates,
  isWeekend: WeekendTest,
): Assessment {
  const nights = nightsOf(startDate, endDate);
  const weekdayNights = nights.filter((night) => !isWeekend(night)).length;
  const countsWeekdays = rule.nightRule === 'weekdays-count';
  const paidNights = countsWeekdays ? weekdayNights : nights.length;

  const reasons: string[] = [];
  if (rule.validFrom && startDate < rule.validFrom) {
    reasons.push(`${rule.validFrom}부터 시작하는 일정만 지원합니다.`);
  }
  if (rule.validTo && endDate > rule.validTo) {
    reasons.push(`${rule.validTo}까지 끝나는 일정만 지원합니다.`);
  }
  if (paidNights < rule.minNights) {
    const kind = countsWeekdays ? '평일 ' : '';
    reasons.push(`${kind}${rule.minNights}박 이상 머물러야 지원받을 수 있습니다.`);
  }
  if (rule.maxNights !== null && nights.length > rule.maxNights) {
    reasons.push(`${rule.maxNights}박 이하 일정만 지원합니다.`);
  }
  if (rule.nightRule === 'weekdays-only' && weekdayNights < nights.length) {
    reasons.push('주말(금·토요일, 공휴일 전날) 숙박이 있으면 지원받을 수 없습니다.');
  }
  return { paidNights, reasons };
}

/** Each missed day beyond the allowance costs one night. */
export function nightsLostBy(
  missedDays: number,
  { allowedMissedDays }: Pick<SubsidyRule, 'allowedMissedDays'>,
  paidNights: number,
): number {
  return Math.min(paidNights, Math.max(0, missedDays - allowedMissedDays));
}

/** The days of a stay on which office hours are asked for. */
export function officeDaysOf(
  rule: { officeHoursPerDay: number; officeDays: string },
  { startDate, endDate }: StayDates,
): Day[] {
  if (rule.officeHoursPerDay === 0) return [];
  const first = rule.officeDays === 'except-travel' ? addDays(startDate, 1) : startDate;
  return nightsOf(first, rule.officeDays === 'all' ? addDays(endDate, 1) : endDate);
}
