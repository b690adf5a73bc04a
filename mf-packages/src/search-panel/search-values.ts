import { MAX_GUESTS } from '@workation/shared/rules/catalog';
import type { Day } from '@workation/shared/rules/dates';
import { type StayDates, datesProblem } from '../dates/stay-dates';

export type SearchType = 'ACCOMMODATION' | 'OFFICE';

export interface SearchValues extends StayDates {
  destination: string;
  /** Digits, or empty while being retyped. */
  guests: string;
  type: SearchType;
}

export const RESET_VALUES = { destination: '', guests: '1', checkIn: '', checkOut: '' };

/** Keeps the digits of what was typed, up to the largest party. */
export function readGuests(typed: string): string {
  const digits = typed.normalize('NFKC').replace(/\D/g, '');
  return digits && String(Math.min(Number(digits), MAX_GUESTS));
}

export function readSearchValues(params: URLSearchParams): SearchValues {
  return {
    destination: params.get('destination') ?? '',
    guests: readGuests(params.get('guests') ?? '') || '0',
    checkIn: params.get('checkIn') ?? '',
    checkOut: params.get('checkOut') ?? '',
    type: /^(office|work.?station)$/i.test(params.get('type') ?? '') ? 'OFFICE' : 'ACCOMMODATION',
  };
}

export function searchProblem(
  values: SearchValues,
  today: Day,
): { field: keyof SearchValues; message: string } | null {
  if (!values.destination) return { field: 'destination', message: '지역을 선택해 주세요.' };
  if (Number(values.guests) < 1) return { field: 'guests', message: '인원 수를 입력해 주세요.' };
  return datesProblem(values, today);
}
