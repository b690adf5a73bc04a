import { MAX_GUESTS } from '@workation/shared/rules/catalog';
import { type Day, MAX_NIGHTS } from '@workation/shared/rules/dates';
import { SEARCH_MESSAGES, isMonth, monthProblem } from '@workation/shared/rules/search';
import { type StayDates, datesProblem } from '../dates/stay-dates';

export type SearchType = 'ACCOMMODATION' | 'OFFICE';

/** Some nights, at any time in a month. */
export interface FlexibleDates {
  month: string;
  nights: string;
}

export interface SearchValues extends StayDates, FlexibleDates {
  /** Which of the two kinds of dates counts. */
  isFlexible: boolean;
  destination: string;
  /** Digits, or empty while being retyped. */
  guests: string;
  type: SearchType;
}

interface Problem {
  field: keyof SearchValues;
  message: string;
}

export const NO_DATES = { checkIn: '', checkOut: '', month: '', nights: '', isFlexible: false };
export const RESET_VALUES = { destination: '', guests: '1', ...NO_DATES };

/** Keeps the digits of what was typed, up to the largest party. */
export function readGuests(typed: string): string {
  const digits = typed.normalize('NFKC').replace(/\D/g, '');
  return digits && String(Math.min(Number(digits), MAX_GUESTS));
}

/** An address that names both kinds of dates means the exact ones. */
function readDates(params: URLSearchParams): typeof NO_DATES {
  const text = (name: string): string => params.get(name) ?? '';
  const exact = { checkIn: text('checkIn'), checkOut: text('checkOut') };
  const flexible = { month: text('month'), nights: text('nights') };
  const isFlexible = !exact.checkIn && !exact.checkOut && !!(flexible.month || flexible.nights);
  return { ...NO_DATES, ...(isFlexible ? flexible : exact), isFlexible };
}

export function readSearchValues(params: URLSearchParams): SearchValues {
  return {
    destination: params.get('destination') ?? '',
    guests: readGuests(params.get('guests') ?? '') || '0',
    ...readDates(params),
    type: /^(office|work.?station)$/i.test(params.get('type') ?? '') ? 'OFFICE' : 'ACCOMMODATION',
  };
}

export function hasDates({ isFlexible, checkIn, checkOut }: SearchValues): boolean {
  return isFlexible || !!(checkIn || checkOut);
}

/** What is wrong with the dates, of whichever kind they are. */
export function whenProblem(values: SearchValues, today: Day): Problem | null {
  if (!values.isFlexible) return datesProblem(values, today);
  const nights = /^\d+$/.test(values.nights) ? Number(values.nights) : 0;
  if (!isMonth(values.month)) return { field: 'month', message: SEARCH_MESSAGES.month };
  if (nights < 1 || nights > MAX_NIGHTS)
    return { field: 'nights', message: SEARCH_MESSAGES.nights };
  const message = monthProblem(values.month, nights, today);
  return message ? { field: 'month', message } : null;
}

export function searchProblem(values: SearchValues, today: Day): Problem | null {
  if (!values.destination.trim()) return { field: 'destination', message: '지역을 선택해 주세요.' };
  if (Number(values.guests) < 1) return { field: 'guests', message: '인원 수를 입력해 주세요.' };
  return whenProblem(values, today);
}
