import { type Day, addDays, daysBetween, formatDay } from '@workation/shared/rules/dates';
import type { StayDates } from '@workation/shared/rules/subsidy/stay';

const MAX_SHIFT_DAYS = 7;
const MAX_NIGHTS_CHANGE = 7;

export interface Alternative extends StayDates {
  /** Completed by an amount: `1박을 더하면`. */
  change: string;
}

function spread(limit: number): number[] {
  return Array.from({ length: limit + 1 }, (_, step) => (step ? [step, -step] : [0])).flat();
}

function describe(stay: StayDates, shift: number, extra: number): string {
  if (shift === 0) return extra > 0 ? `${extra}박을 더하면` : `${-extra}박을 줄이면`;
  return `${formatDay(stay.startDate)}부터 ${daysBetween(stay.startDate, stay.endDate)}박으로 바꾸면`;
}

/** Stays near this one, least changed first. Keeping the check-in day counts as the least. */
export function alternativesTo({ startDate, endDate }: StayDates, today: Day): Alternative[] {
  const changes = spread(MAX_SHIFT_DAYS).flatMap((shift) =>
    spread(MAX_NIGHTS_CHANGE).map((extra) => ({ shift, extra })),
  );
  const distance = ({ shift, extra }: (typeof changes)[number]): number =>
    shift === 0 ? Math.abs(extra) : MAX_SHIFT_DAYS * (Math.abs(extra) + 1) + Math.abs(shift);

  return changes
    .filter(({ shift, extra }) => shift !== 0 || extra !== 0)
    .sort((a, b) => distance(a) - distance(b))
    .flatMap(({ shift, extra }) => {
      const stay = {
        startDate: addDays(startDate, shift),
        endDate: addDays(endDate, shift + extra),
      };
      const isPossible = stay.startDate < stay.endDate && (shift >= 0 || stay.startDate >= today);
      return isPossible ? [{ ...stay, change: describe(stay, shift, extra) }] : [];
    });
}
