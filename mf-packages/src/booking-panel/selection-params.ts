import { MAX_BOOKING_OPTIONS, MAX_OPTION_QUANTITY } from '@workation/shared/rules/booking-limits';
import { MAX_GUESTS } from '@workation/shared/rules/catalog';
import { isDay } from '@workation/shared/rules/dates';
import type { Selection } from './selection';

const OPTION = /^(\d{1,10})x(\d+)$/;

const countUpTo = (max: number, text: string | null | undefined): number =>
  Math.min(Math.max(Math.trunc(Number(text)) || 1, 1), max);

const wholeDay = (text: string | null): string => (text && isDay(text) ? text : '');

/** `12x1_15x2` is one of option 12 and two of option 15. Neither sign is escaped in an address. */
export function formatOptions(options: Selection['options']): string {
  return options.map(({ id, quantity }) => `${id}x${quantity}`).join('_');
}

function parseOptions(text: string): Selection['options'] {
  const quantities = new Map<number, number>();
  for (const part of text.split('_')) {
    const [, id, quantity] = OPTION.exec(part) ?? [];
    if (id) quantities.set(Number(id), countUpTo(MAX_OPTION_QUANTITY, quantity));
  }
  return [...quantities].slice(0, MAX_BOOKING_OPTIONS).map(([id, quantity]) => ({ id, quantity }));
}

/** Anyone can edit an address, so what makes no sense in it is left out. */
export function readSelection(params: URLSearchParams): Selection {
  return {
    checkIn: wholeDay(params.get('checkIn')),
    checkOut: wholeDay(params.get('checkOut')),
    headcount: countUpTo(MAX_GUESTS, params.get('guests')),
    options: parseOptions(params.get('options') ?? ''),
  };
}

/** The dates and party have the search's names. What is not chosen yet is empty. */
export function selectionParams(selection: Selection): Record<string, string> {
  return {
    guests: selection.headcount > 1 ? String(selection.headcount) : '',
    checkIn: wholeDay(selection.checkIn),
    checkOut: wholeDay(selection.checkOut),
    options: formatOptions(selection.options),
  };
}

export function selectionQuery(selection: Selection): string {
  const chosen = Object.entries(selectionParams(selection)).filter(([, value]) => value);
  return String(new URLSearchParams(chosen));
}
