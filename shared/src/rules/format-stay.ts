import { type Day, daysBetween, formatDay } from './dates';

/** A line may break between two dates, but not inside one. */
const unbroken = (text: string): string => text.replaceAll(' ', '\u00A0');

/** `2027년 3월 22일 (월) ~ 3월 25일 (목) · 3박`. Where room is short, leave the year out. */
export function formatStay(
  { startDate, endDate }: { startDate: Day; endDate: Day },
  { year = true } = {},
): string {
  const from = `${year ? `${parseInt(startDate)}년 ` : ''}${formatDay(startDate)}`;
  return `${unbroken(from)} ~ ${unbroken(formatDay(endDate))} · ${daysBetween(startDate, endDate)}박`;
}
