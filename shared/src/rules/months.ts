import { type Day, nightsOf } from './dates';

/** A calendar month, `YYYY-MM`. */
export type Month = string;

export function monthOf(day: Day): Month {
  return day.slice(0, 7);
}

export function addMonths(month: Month, count: number): Month {
  const first = new Date(`${month}-01T00:00:00Z`);
  first.setUTCMonth(first.getUTCMonth() + count);
  return monthOf(first.toISOString());
}

export function daysOfMonth(month: Month): Day[] {
  return nightsOf(`${month}-01`, `${addMonths(month, 1)}-01`);
}

/** `2027년 3월` */
export function formatMonth(month: Month): string {
  return `${month.slice(0, 4)}년 ${Number(month.slice(5))}월`;
}
