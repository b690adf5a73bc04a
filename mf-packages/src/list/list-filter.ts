import type { SearchSort } from '@workation/shared/contracts/catalog/search';
import {
  FACTS,
  type Fact,
  MAX_PRICE_FILTER,
  MAX_WIFI_FILTER,
  SEARCH_MESSAGES,
} from '@workation/shared/rules/search';
import { readWhole } from '@workation/shared/rules/typed-number';

export const SORT_LABELS = {
  newest: '최신순',
  'net,asc': '실부담 낮은 순',
  'price,asc': '낮은 가격순',
  'price,desc': '높은 가격순',
  rating: '평점 높은 순',
  featured: '추천순',
} satisfies Record<SearchSort, string>;

const FLAGS = ['subsidised', ...FACTS] as const;
export const FILTER_NAMES = [...FLAGS, 'wifi', 'minPrice', 'maxPrice'] as const;
export type FilterName = (typeof FILTER_NAMES)[number];

export type PriceRange = Partial<Record<'minPrice' | 'maxPrice', string>>;

/** As the API takes it. */
export type ListFilter = PriceRange &
  Partial<Record<Fact | 'subsidised', 'true'>> & { sort?: SearchSort; wifi?: string };

interface Read<Value> {
  filter: Value;
  /** Why something that was asked for is left out. */
  problem?: string;
}

export function readPriceRange(typed: PriceRange): Read<PriceRange> {
  const filter: PriceRange = {};
  for (const name of ['minPrice', 'maxPrice'] as const) {
    const text = typed[name]?.trim();
    if (!text) continue;
    const won = readWhole(text) ?? Infinity;
    if (won > MAX_PRICE_FILTER) return { filter: {}, problem: SEARCH_MESSAGES.price };
    filter[name] = String(won);
  }
  const isBackwards = Number(filter.minPrice) > Number(filter.maxPrice);
  return isBackwards ? { filter: {}, problem: SEARCH_MESSAGES.priceOrder } : { filter };
}

/** Anyone can edit an address, so what makes no sense in it is left out. */
export function readListFilter(typed: Record<FilterName | 'sort', string>): Read<ListFilter> {
  const read: Read<ListFilter> = readPriceRange(typed);
  const { filter } = read;
  if (typed.sort !== 'newest' && Object.hasOwn(SORT_LABELS, typed.sort)) {
    filter.sort = typed.sort as SearchSort;
  }
  for (const name of FLAGS) if (typed[name] === 'true') filter[name] = 'true';
  const wifi = readWhole(typed.wifi) ?? 0;
  if (wifi >= 1 && wifi <= MAX_WIFI_FILTER) filter.wifi = String(wifi);
  else if (typed.wifi) read.problem ??= SEARCH_MESSAGES.wifi;
  return read;
}
