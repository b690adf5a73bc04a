import * as holidaysByYear from '@hyunbinseo/holidays-kr/all';
import type { RefundPolicy } from '@workation/shared/rules/refund';

const FIRST_HOLIDAY = '2026-01-01';

const holidays = Object.values<Record<string, readonly string[]>>(holidaysByYear)
  .flatMap((year) => Object.entries(year))
  .filter(([day]) => day >= FIRST_HOLIDAY)
  .map(([day, names]) => ({ day, name: names.join(', ') }));

/** The Fair Trade Commission's dispute standard for lodging, in force until an operator edits it. */
export const STANDARD_POLICY: RefundPolicy = {
  graceHours: 24,
  tiers: [
    { daysBefore: 10, peakWeekday: 0, peakWeekend: 0, offPeakWeekday: 0, offPeakWeekend: 0 },
    { daysBefore: 7, peakWeekday: 10, peakWeekend: 20, offPeakWeekday: 0, offPeakWeekend: 0 },
    { daysBefore: 5, peakWeekday: 30, peakWeekend: 40, offPeakWeekday: 0, offPeakWeekend: 0 },
    { daysBefore: 3, peakWeekday: 50, peakWeekend: 60, offPeakWeekday: 0, offPeakWeekend: 0 },
    { daysBefore: 2, peakWeekday: 80, peakWeekend: 90, offPeakWeekday: 0, offPeakWeekend: 0 },
    { daysBefore: 1, peakWeekday: 80, peakWeekend: 90, offPeakWeekday: 10, offPeakWeekend: 20 },
    { daysBefore: 0, peakWeekday: 80, peakWeekend: 90, offPeakWeekday: 20, offPeakWeekend: 30 },
  ],
  peakSeasons: [
    { from: '07-15', to: '08-24' },
    { from: '12-20', to: '02-20' },
  ],
  holidays,
};
