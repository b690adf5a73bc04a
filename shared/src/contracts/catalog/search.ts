import { z } from 'zod';
import { MAX_GUESTS } from '../../rules/catalog';
import { MAX_NIGHTS } from '../../rules/dates';
import {
  MAX_DESTINATION_LENGTH,
  MAX_PRICE_FILTER,
  MAX_WIFI_FILTER,
  SEARCH_MESSAGES,
  isMonth,
} from '../../rules/search';
import { day, optionalText, wholeNumber, won } from '../fields';
import { packageSummary } from './packages';

const count = z.number().int();

/** A plain HTML form sends its untouched fields as empty text. */
function blankable<Schema extends z.ZodType>(schema: Schema) {
  return z
    .preprocess((value: z.input<Schema>) => (value === '' ? undefined : value), schema.optional())
    .optional();
}

/** The search panel's tab, in any letter case. `WORKSTATION` is another name for `OFFICE`. */
const searchType = z.preprocess(
  (typed: string) =>
    String(typed)
      .toUpperCase()
      .replace(/^WORK[-_ ]?STATION$/, 'OFFICE'),
  z.enum(['ACCOMMODATION', 'OFFICE'], '검색 종류는 ACCOMMODATION 또는 OFFICE여야 합니다.'),
);

const flag = (name: string) =>
  blankable(z.enum(['true', 'false'], `${name} 값은 true 또는 false여야 합니다.`));

const priceBound = blankable(wholeNumber(0, MAX_PRICE_FILTER, SEARCH_MESSAGES.price));

export const searchQuery = z.object({
  destination: optionalText('지역', MAX_DESTINATION_LENGTH).optional(),
  guests: blankable(wholeNumber(0, MAX_GUESTS, `인원은 ${MAX_GUESTS}명까지 숫자로 입력해 주세요.`)),
  checkIn: blankable(day),
  checkOut: blankable(day),
  /** With `nights`, in place of the dates: each package's cheapest stay within this month. */
  month: blankable(z.string(SEARCH_MESSAGES.month).refine(isMonth, SEARCH_MESSAGES.month)),
  nights: blankable(wholeNumber(1, MAX_NIGHTS, SEARCH_MESSAGES.nights)),
  type: blankable(searchType),
  subsidised: flag('subsidised'),
  monitor: flag('monitor'),
  meetingRoom: flag('meetingRoom'),
  allDay: flag('allDay'),
  parking: flag('parking'),
  pets: flag('pets'),
  /** The least speed, in Mbps. */
  wifi: blankable(wholeNumber(1, MAX_WIFI_FILTER, SEARCH_MESSAGES.wifi)),
  /** Both bound the figure that `net,asc` sorts by. */
  minPrice: priceBound,
  maxPrice: priceBound,
});

const SORTS = ['newest', 'net,asc', 'price,asc', 'price,desc', 'rating', 'featured'] as const;

export const searchSort = blankable(
  z.enum(SORTS, `정렬은 ${SORTS.join(', ')} 중 하나여야 합니다.`),
);

export const searchCount = flag('count');

const offeredStay = packageSummary.shape.stay.unwrap().extend({
  checkIn: z.string().optional(),
  checkOut: z.string().optional(),
  guests: count.optional(),
  /** Office passes among the `options`: the desks asked for, or what the programme requires. */
  passes: z.object({ name: z.string(), quantity: count }).optional(),
  /** What is expected when every guest qualifies. */
  subsidy: won.optional(),
  /** `total` less `subsidy`. */
  net: won.optional(),
  /** Why the package's programme pays nothing for this stay. */
  whyNoSubsidy: z.string().optional(),
});

export const searchResult = packageSummary.extend({
  stay: offeredStay.nullable(),
  /** With `type=OFFICE`: the cheapest office pass. */
  desk: z.object({ name: z.string(), price: won }).optional(),
  /** With no dates: one guest's shortest supported stay, in the cheapest room at its base price. */
  example: z.object({ nights: count, netPerNight: won }).optional(),
});

/** Searches that differ from a fruitless one in one way, and that each find something. */
export const searchSuggestions = z.object({
  dates: z.array(z.object({ checkIn: z.string(), checkOut: z.string() })),
  destinations: z.array(z.string()),
});

export type SearchQuery = z.output<typeof searchQuery>;
export type SearchSort = NonNullable<z.output<typeof searchSort>>;
export type SearchSuggestions = z.infer<typeof searchSuggestions>;
export type SearchResult = z.infer<typeof searchResult>;
export type OfferedStay = z.infer<typeof offeredStay>;
