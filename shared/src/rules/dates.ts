/** A calendar day, `YYYY-MM-DD`. It has no time zone, and sorts as text. */
export type Day = string;

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
/** Korea has no daylight saving time. */
const SEOUL_OFFSET_MS = 9 * 3_600_000;
const WEEKDAYS = '일월화수목금토';

export const MAX_NIGHTS = 30;
export const BOOKING_HORIZON_DAYS = 365;

const toUtc = (day: Day): number => Date.parse(`${day}T00:00:00Z`);
const fromUtc = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export function isDay(text: string): boolean {
  if (!/^(19|20)\d\d-\d\d-\d\d$/.test(text)) return false;
  const time = toUtc(text);
  return !Number.isNaN(time) && fromUtc(time) === text;
}

export function dayInSeoul(instant: Date): Day {
  return fromUtc(instant.getTime() + SEOUL_OFFSET_MS);
}

export function startOfDayInSeoul(day: Day): Date {
  return new Date(toUtc(day) - SEOUL_OFFSET_MS);
}

export function addDays(day: Day, count: number): Day {
  return fromUtc(toUtc(day) + count * DAY_MS);
}

export function daysBetween(from: Day, to: Day): number {
  return (toUtc(to) - toUtc(from)) / DAY_MS;
}

/** The nights of a stay, each named by the day on which it starts. Check-out day has none. */
export function nightsOf(checkIn: Day, checkOut: Day): Day[] {
  return Array.from({ length: daysBetween(checkIn, checkOut) }, (_, i) => addDays(checkIn, i));
}

/** 0 is Sunday. */
export function weekdayOf(day: Day): number {
  return new Date(toUtc(day)).getUTCDay();
}

export type StayProblem = 'past' | 'not-after-check-in' | 'too-long' | 'too-far';

export function stayProblem(checkIn: Day, checkOut: Day, today: Day): StayProblem | null {
  if (checkIn < today) return 'past';
  if (checkOut <= checkIn) return 'not-after-check-in';
  if (daysBetween(checkIn, checkOut) > MAX_NIGHTS) return 'too-long';
  if (daysBetween(today, checkIn) > BOOKING_HORIZON_DAYS) return 'too-far';
  return null;
}

/** `5월 30일 (토)` */
export function formatDay(day: Day): string {
  const [, month, date] = day.split('-').map(Number);
  return `${month}월 ${date}일 (${WEEKDAYS.charAt(weekdayOf(day))})`;
}

/** `15:04` */
export function timeInSeoul(instant: Date): string {
  return new Date(instant.getTime() + SEOUL_OFFSET_MS).toISOString().slice(11, 16);
}

/** `2026. 5. 30. 15:04`, in Seoul wherever the reader is. */
export function formatInstant(instant: string | Date): string {
  const seoul = new Date(new Date(instant).getTime() + SEOUL_OFFSET_MS);
  const date = [seoul.getUTCFullYear(), seoul.getUTCMonth() + 1, seoul.getUTCDate()].join('. ');
  return `${date}. ${seoul.toISOString().slice(11, 16)}`;
}

/** `3월 20일 (토) 23:59까지`: the last whole minute before `end`, in Seoul. For every deadline. */
export function formatDeadline(end: string | Date): string {
  const last = new Date(new Date(end).getTime() - MINUTE_MS);
  return `${formatDay(dayInSeoul(last))} ${timeInSeoul(last)}까지`;
}
