import type { SearchResult } from '@workation/shared/contracts/catalog/search';
import { daysBetween } from '@workation/shared/rules/dates';
import { isWeekendNight } from '@workation/shared/rules/refund';
import type { SearchedStay } from '@workation/shared/rules/search';
import type { WeekendTest } from '@workation/shared/rules/subsidy/stay';
import { type Prospect, type Terms, prospectOf, shortestSupportedStay } from '../subsidy';
import { cheapestRooms } from './cheapest-rooms';
import { type Criteria, partyOf } from './criteria';
import { type RoomCalendar, calendarReader } from './room-calendars';
import { type OfferRow, toOffer } from './rooms-on-offer';
import type { Seller } from './seller';
import { type PricedStay, priceDesks, priceRooms } from './stay-price';

export interface CardPrices extends Pick<SearchResult, 'desk' | 'example'> {
  stay: PricedStay | null;
}

const isCheaper = (stay: PricedStay, than: PricedStay): boolean =>
  (stay.net - than.net || stay.total - than.total) < 0;

/** Works a thing out once for each programme. */
function perProgramme<Result>(work: (terms: Terms) => Result): (seller: Seller) => Result | null {
  const known = new Map<string | null, Result>();
  return ({ programmeCode, programme }) => {
    if (!programme) return null;
    if (!known.has(programmeCode)) known.set(programmeCode, work(programme));
    return known.get(programmeCode) ?? null;
  };
}

type Pricer = (seller: Seller) => CardPrices;

function stayPricer(
  criteria: Criteria,
  stays: [SearchedStay, ...SearchedStay[]],
  isWeekend: WeekendTest,
): Pricer {
  const guests = partyOf(criteria);
  const nights = daysBetween(stays[0].checkIn, stays[0].checkOut);
  const readCalendars = criteria.flexible && calendarReader(stays, isWeekend);
  const prospectsOf = perProgramme((terms): Prospect[] =>
    stays.map(({ checkIn, checkOut }) =>
      prospectOf(terms, { startDate: checkIn, endDate: checkOut }, isWeekend),
    ),
  );

  return (seller) => {
    const { regType, desk } = seller;
    const prospects = prospectsOf(seller);
    const rooms = seller.offers ?? [];
    const offers = readCalendars?.(rooms as RoomCalendar[]) ?? [(rooms as OfferRow[]).map(toOffer)];
    let best: PricedStay | null = null;
    let lowest = Infinity;
    for (const [index, dates] of stays.entries()) {
      const choice = cheapestRooms(offers[index] ?? [], guests);
      // With no subsidy, only cheaper rooms make a cheaper stay.
      if (choice && !prospects && choice.price >= lowest) continue;
      lowest = choice?.price ?? lowest;
      const trip = { nights, guests, regType, desk, prospect: prospects?.[index] ?? null };
      const stay = criteria.byOffice ? priceDesks(trip) : choice && priceRooms(trip, choice);
      if (stay && (!best || isCheaper(stay, best))) best = Object.assign(stay, dates);
    }
    return { stay: best, desk: (criteria.byOffice && desk) || undefined };
  };
}

function examplePricer({ today }: Criteria, isWeekend: WeekendTest): Pricer {
  const typicalTrip = perProgramme((terms) => {
    const stay = shortestSupportedStay(terms.rule, today, isWeekend);
    if (!stay) return null;
    const nights = daysBetween(stay.startDate, stay.endDate);
    return { nights, guests: 1, prospect: prospectOf(terms, stay, isWeekend) };
  });

  return (seller) => {
    const { regType, desk, minPrice } = seller;
    const trip = typicalTrip(seller);
    if (!trip || minPrice === null) return { stay: null };
    const room = { rooms: 1, price: minPrice * trip.nights, options: [] };
    const { nights, net, subsidy } = priceRooms({ ...trip, regType, desk }, room);
    const example = subsidy ? { nights, netPerNight: Math.ceil(net / nights) } : undefined;
    return { stay: null, example };
  };
}

/** The one source of the figures on a card, and so of those that a search sorts and filters by. */
export function cardPricer(criteria: Criteria): Pricer {
  const { stay, flexible, byOffice, holidays = [] } = criteria;
  const isWeekend: WeekendTest = (night) => isWeekendNight(night, { holidays });
  const stays = flexible ?? (stay && ([stay] as [SearchedStay]));
  if (stays) return stayPricer(criteria, stays, isWeekend);
  if (byOffice) return ({ desk }) => ({ stay: null, desk: desk ?? undefined });
  return examplePricer(criteria, isWeekend);
}
