import { type Day, MAX_NIGHTS, addDays, isDay, stayProblem } from './dates';
import { type Month, addMonths, daysOfMonth, formatMonth, monthOf } from './months';

/** The facts that a search can ask for, each as `name=true`. */
export const FACT_LABELS = {
  monitor: '모니터',
  meetingRoom: '회의실',
  allDay: '24시간',
  parking: '주차',
  pets: '반려동물',
} as const;

export type Fact = keyof typeof FACT_LABELS;
export const FACTS = Object.keys(FACT_LABELS) as Fact[];

export const MAX_DESTINATION_LENGTH = 100;
export const MAX_WIFI_FILTER = 100_000;
export const MAX_PRICE_FILTER = 1_000_000_000;

export const SEARCH_MESSAGES = {
  month: '여행 월은 2027-02처럼 연과 월로 입력해 주세요.',
  nights: `숙박 일수는 1~${MAX_NIGHTS}박으로 입력해 주세요.`,
  wifi: '와이파이 속도는 1~100,000 사이의 숫자(Mbps)로 입력해 주세요.',
  price: '가격은 10억 원까지 숫자로 입력해 주세요.',
  priceOrder: '최저 가격이 최고 가격보다 높습니다.',
};

export const isMonth = (text: string): boolean => isDay(`${text}-01`);

export interface SearchedStay {
  checkIn: Day;
  checkOut: Day;
}

/** Every bookable stay of this length whose nights all fall in the month, a day apart. */
export function staysWithin(month: Month, nights: number, today: Day): SearchedStay[] {
  const days = daysOfMonth(month);
  return days
    .slice(0, Math.max(days.length - nights + 1, 0))
    .map((checkIn) => ({ checkIn, checkOut: addDays(checkIn, nights) }))
    .filter(({ checkIn, checkOut }) => !stayProblem(checkIn, checkOut, today));
}

/** Why a month has no stay of this length, if it has none. */
export function monthProblem(month: Month, nights: number, today: Day): string | null {
  if (staysWithin(month, nights, today).length > 0) return null;
  if (month < monthOf(today)) return '여행 월은 이번 달 이후여야 합니다.';
  if (month >= addMonths(monthOf(today), 12) && staysWithin(month, 1, today).length === 0) {
    return '여행 월은 오늘부터 1년 이내여야 합니다.';
  }
  return `${formatMonth(month)}에는 ${nights}박을 할 날이 부족합니다. 숙박 일수를 줄이거나 다른 달을 골라 주세요.`;
}
