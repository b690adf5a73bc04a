import type { SearchSort } from '@workation/shared/contracts/catalog/search';
import { sql } from 'kysely';
import { readRefundPolicy } from '../bookings';
import type { Db } from '../platform';
import type { Terms } from '../subsidy';
import { type CardPrices, cardPricer } from './card-prices';
import type { Criteria } from './criteria';
import { isCandidate, matchingPackages } from './matching-packages';
import { ORDERS } from './orders';
import { type Seller, TERMS, sellerColumns } from './seller';

/** Few enough that other requests wait only milliseconds while a batch is priced. */
const batchSizeFor = ({ flexible }: Criteria): number => (flexible ? 125 : 1000);

export interface PricedMatch {
  id: number;
  prices: CardPrices;
  /** The card's price before and after the subsidy: the stay's, or with no dates a day's. */
  gross: number | null;
  net: number | null;
}

/** Whether only a package's prices can say if it matches. */
export const matchesByPrice = ({ flexible, netRange }: Criteria): boolean =>
  !!(flexible ?? netRange);

function toMatch(
  criteria: Criteria,
  seller: Seller & { id: number },
  prices: CardPrices,
): PricedMatch {
  const { id, minPrice } = seller;
  const { stay, desk, example } = prices;
  if (criteria.stay ?? criteria.flexible) {
    return { id, prices, gross: stay?.total ?? null, net: stay?.net ?? null };
  }
  const gross = criteria.byOffice ? (desk?.price ?? null) : minPrice;
  return { id, prices, gross, net: example?.netPerNight ?? gross };
}

function isWanted({ stay, flexible, byOffice, netRange }: Criteria, { net }: PricedMatch): boolean {
  if (net === null) return !netRange && (byOffice || !(stay ?? flexible));
  return !netRange || (net >= netRange.min && net <= netRange.max);
}

const PRICE_ORDERS = {
  'net,asc': ({ net }: PricedMatch) => net,
  'price,asc': ({ gross }: PricedMatch) => gross,
  'price,desc': ({ gross }: PricedMatch) => (gross === null ? null : -gross),
};

export const isByPrice = (sort: SearchSort): sort is keyof typeof PRICE_ORDERS =>
  sort in PRICE_ORDERS;

/** Prices every candidate as its card will be priced, and gives those that match, in order. */
export async function pricedMatches(
  db: Db,
  criteria: Criteria,
  { sort = 'newest', enough = Infinity }: { sort?: SearchSort; enough?: number },
): Promise<PricedMatch[]> {
  const { holidays } = await readRefundPolicy(db);
  const dated = { ...criteria, holidays };
  const price = cardPricer(dated);
  // Thousands of packages share a few programmes, so those are read once.
  const candidates = await sql<{ ids: number[]; programmes: Record<string, Terms> | null }>`
    select to_json(array(
      select id from packages where ${isCandidate(criteria)}
      order by ${isByPrice(sort) ? sql`id` : ORDERS[sort]})) as ids,
      (select json_object_agg(code, ${TERMS}) from subsidy_programmes) as programmes`.execute(db);
  const { ids = [], programmes } = candidates.rows[0] ?? {};

  const matches: PricedMatch[] = [];
  const size = batchSizeFor(criteria);
  for (let start = 0; start < ids.length && matches.length < enough; start += size) {
    const batch = ids.slice(start, start + size);
    const { rows } = await sql<{ sellers: (Seller & { id: number })[] | null }>`
      select json_agg(seller) as sellers from (
        select id, ${sellerColumns(criteria)} ${matchingPackages(dated, sql`id = any(${batch})`)}
      ) seller`.execute(db);
    const sellers = new Map(rows[0]?.sellers?.map((seller) => [seller.id, seller]));
    for (const id of batch) {
      const seller = sellers.get(id);
      if (!seller) continue;
      const code = seller.regType === 'GOVERNMENT' && seller.programmeCode;
      seller.programme = (code && programmes?.[code]) || null;
      const match = toMatch(criteria, seller, price(seller));
      if (isWanted(criteria, match)) matches.push(match);
    }
  }
  if (!isByPrice(sort)) return matches;
  const keyOf = (match: PricedMatch): number => PRICE_ORDERS[sort](match) ?? Number.MAX_VALUE;
  return matches.sort((a, b) => keyOf(a) - keyOf(b));
}
