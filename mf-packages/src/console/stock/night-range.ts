import { type Day, weekdayOf } from '@workation/shared/rules/dates';

export const WEEKDAY_NAMES = [...'일월화수목금토'];

/** The nights about to be changed. Both ends are included, and are empty until chosen. */
export interface NightRange {
  from: Day;
  to: Day;
  weekdays: number[];
  /** One day has been pressed, and the next press ends the range. */
  isOpen: boolean;
}

export const NO_RANGE: NightRange = {
  from: '',
  to: '',
  weekdays: [...WEEKDAY_NAMES.keys()],
  isOpen: false,
};

export function pressNight(range: NightRange, night: Day): NightRange {
  if (!range.isOpen) return { ...range, from: night, to: night, isOpen: true };
  return { ...range, ...(night < range.from ? { from: night } : { to: night }), isOpen: false };
}

export function includesNight({ from, to, weekdays }: NightRange, night: Day): boolean {
  return from !== '' && from <= night && night <= to && weekdays.includes(weekdayOf(night));
}
