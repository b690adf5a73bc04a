import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api } from '@workation/shared/client';
import type { RateCalendar } from '@workation/shared/contracts/catalog/packages';
import { type Day, addDays, weekdayOf } from '@workation/shared/rules/dates';
import { monthOf } from '@workation/shared/rules/months';

/** Whose prices a calendar shows. */
export interface RateSource {
  packageId: number;
  /** What has been chosen so far, rooms or not. */
  optionIds: number[];
}

export type NightTerms = RateCalendar['days'][number] & { price?: number; minNights: number };

export interface CalendarTerms {
  /** The room that the prices are for, or nothing where each is the night's cheapest. */
  roomName: string | undefined;
  of(day: Day): NightTerms | undefined;
}

/** Before a room is chosen, any of them will do. After, every chosen one has its say. */
function termsOf({ days, rooms }: RateCalendar, optionIds: number[]): CalendarTerms {
  const chosen = optionIds.flatMap((id) => rooms.filter((room) => room.id === id));
  return {
    roomName: chosen[0]?.name,
    of(day) {
      const at = days.findIndex((each) => each.day === day);
      const known = days[at];
      if (!known) return undefined;
      const nights = (chosen.length > 0 ? chosen : rooms).flatMap((room) => room.nights[at] ?? []);
      if (nights.length === 0) return { ...known, minNights: 1 };
      const [prices, minimums] = [nights.map((n) => n.price), nights.map((n) => n.minNights)];
      return chosen.length > 0
        ? { ...known, price: prices[0], minNights: Math.max(...minimums) }
        : { ...known, price: Math.min(...prices), minNights: Math.min(...minimums) };
    },
  };
}

/** For the calendar page that shows `day`. Advice only: without it, dates can still be picked. */
export function useNightTerms(source: RateSource | undefined, day: Day): CalendarTerms | undefined {
  const first = `${monthOf(day)}-01`;
  const from = addDays(first, -weekdayOf(first));
  const { packageId = 0, optionIds = [] } = source ?? {};
  const { data } = useQuery({
    queryKey: ['rates', packageId, from],
    queryFn: () =>
      api('GET /api/package/{packageId}/rates', { params: { packageId }, query: { from } }),
    placeholderData: keepPreviousData,
    enabled: source !== undefined,
  });
  return data && termsOf(data, optionIds);
}
