import { z } from 'zod';
import { MAX_GUESTS } from '../../rules/catalog';
import { day, optionalText, wholeNumber } from '../fields';

const MAX_DESTINATION_LENGTH = 100;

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

export const searchQuery = z.object({
  destination: optionalText('지역', MAX_DESTINATION_LENGTH).optional(),
  guests: blankable(wholeNumber(0, MAX_GUESTS, `인원은 ${MAX_GUESTS}명까지 숫자로 입력해 주세요.`)),
  checkIn: blankable(day),
  checkOut: blankable(day),
  type: blankable(searchType),
  subsidised: blankable(z.enum(['true', 'false'], 'subsidised 값은 true 또는 false여야 합니다.')),
});

export const searchSort = blankable(
  z.enum(
    ['newest', 'price,asc', 'price,desc'],
    '정렬은 newest, price,asc, price,desc 중 하나여야 합니다.',
  ),
);

/** Searches that differ from a fruitless one in one way, and that each find something. */
export const searchSuggestions = z.object({
  dates: z.array(z.object({ checkIn: z.string(), checkOut: z.string() })),
  destinations: z.array(z.string()),
});

export type SearchQuery = z.output<typeof searchQuery>;
export type SearchSort = NonNullable<z.output<typeof searchSort>>;
export type SearchSuggestions = z.infer<typeof searchSuggestions>;
