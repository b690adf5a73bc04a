import {
  BOOKING_HORIZON_DAYS,
  type Day,
  MAX_NIGHTS,
  addDays,
  daysBetween,
  isDay,
  stayProblem,
} from '@workation/shared/rules/dates';
import { STAY_MESSAGES } from '@workation/shared/rules/stay-messages';

/** The two fields as typed: each is a day, empty, or on its way to being one. */
export interface StayDates {
  checkIn: string;
  checkOut: string;
}

export interface DayRange {
  min: Day;
  max: Day;
}

/** Moving check-in onto or past check-out clears check-out. */
export function withCheckIn({ checkOut }: StayDates, checkIn: string): StayDates {
  const isOvertaken = isDay(checkIn) && isDay(checkOut) && checkIn >= checkOut;
  return { checkIn, checkOut: isOvertaken ? '' : checkOut };
}

export function checkInRange(today: Day): DayRange {
  return { min: today, max: addDays(today, BOOKING_HORIZON_DAYS) };
}

export function checkOutRange(checkIn: string, today: Day): DayRange {
  if (isDay(checkIn) && checkIn >= today) {
    return { min: addDays(checkIn, 1), max: addDays(checkIn, MAX_NIGHTS) };
  }
  return { min: addDays(today, 1), max: addDays(today, BOOKING_HORIZON_DAYS + 1) };
}

/** What is wrong with the dates, in Korean, and in which field. */
export function datesProblem(
  dates: StayDates,
  today: Day,
): { field: keyof StayDates; message: string } | null {
  for (const field of ['checkIn', 'checkOut'] as const) {
    const label = field === 'checkIn' ? '체크인' : '체크아웃';
    if (!dates[field]) return { field, message: `${label} 날짜를 선택해 주세요.` };
    if (!isDay(dates[field])) {
      return { field, message: `${label} 날짜를 ${today}처럼 정확히 입력해 주세요.` };
    }
  }
  const problem = stayProblem(dates.checkIn, dates.checkOut, today);
  if (!problem) return null;
  const field = problem === 'past' || problem === 'too-far' ? 'checkIn' : 'checkOut';
  return { field, message: STAY_MESSAGES[problem] };
}

/** 0 until the dates make a stay that can be booked. */
export function countNights(dates: StayDates, today: Day): number {
  return datesProblem(dates, today) ? 0 : daysBetween(dates.checkIn, dates.checkOut);
}
