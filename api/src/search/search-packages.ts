import type { SearchResult, SearchSort } from '@workation/shared/contracts/catalog/search';
import { sql } from 'kysely';
import { POLICY_VERSION, type WithHolidays } from '../bookings';
import type { Db, PageRequest } from '../platform';
import { cardPricer } from './card-prices';
import { type Card, cardColumns, toResult } from './cards';
import type { Criteria } from './criteria';
import { matchingPackages } from './matching-packages';
import { ORDERS } from './orders';
import { isByPrice, matchesByPrice, pricedMatches } from './priced-matches';
import { PROGRAMME_COLUMN, type Seller, sellerColumns } from './seller';

interface Reader {
  db: Db;
  withHolidays: WithHolidays;
}

interface Wanted extends PageRequest {
  sort?: SearchSort;
  isCounted: boolean;
}

interface Results {
  content: SearchResult[];
  last: boolean;
  totalElements?: number;
}

const PAGE_COLUMNS = sql`id, name, reg_type, agency, programme_code, region, city, address, min_price,
  composition, hash_tag, parking, pets, featured_at, rooms.offers`;

/** One statement, which looks at the rooms of only as many packages as fill the page. */
async function pageInStoredOrder(
  { db, withHolidays }: Reader,
  criteria: Criteria,
  { page, size, sort }: PageRequest & { sort: keyof typeof ORDERS },
  memberId: number | null,
): Promise<Results> {
  // PostgreSQL reuses a plan only when it knows how few rows are wanted, so a first page says so.
  const offset = page === 0 ? sql.lit(0) : page * size;
  let dated = criteria;
  const rows = await withHolidays(async (holidays) => {
    dated = { ...criteria, holidays };
    // One row more than the page holds says whether another page follows, and needs no card. The
    // driver reads a card several times faster as one JSON value than as columns.
    const read = await sql<{ card: Card & Seller; policyVersion: number }>`
      select case when row_number() over (order by ${ORDERS[sort]}) <= ${sql.lit(size)} then (
        select row_to_json(card) from (
          select ${cardColumns(memberId)}, ${sellerColumns(criteria)}, ${PROGRAMME_COLUMN}) card
      ) end as card, ${POLICY_VERSION} as policy_version
      from (
        select ${PAGE_COLUMNS} ${matchingPackages(dated)}
        order by ${ORDERS[sort]} limit ${sql.lit(size + 1)} offset ${offset}
      ) packages
      order by ${ORDERS[sort]}`.execute(db);
    return read.rows;
  });
  const price = cardPricer(dated);
  return {
    content: rows.slice(0, size).map(({ card }) => toResult(card, price(card))),
    last: rows.length <= size,
  };
}

async function countMatches(db: Db, criteria: Criteria): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*) ${matchingPackages(criteria)}`.execute(db);
  return rows[0]?.count ?? 0;
}

/** Prices every match, and reads the rest of a card for the page's few. */
async function pageByPrices(
  db: Db,
  criteria: Criteria,
  { page, size, sort, isCounted }: Wanted,
  memberId: number | null,
): Promise<Results> {
  const end = (page + 1) * size;
  const enough = isCounted || (sort && isByPrice(sort)) ? Infinity : end + 1;
  const matches = await pricedMatches(db, criteria, { sort, enough });
  const shown = matches.slice(end - size, end);
  const { rows } = await sql<{ card: Card }>`
    select row_to_json(card) as card from (
      select ${cardColumns(memberId)}, reg_type as "regType", programme_code as "programmeCode",
        min_price as "minPrice"
      from packages where id = any(${shown.map(({ id }) => id)})
    ) card`.execute(db);
  const cards = new Map(rows.map(({ card }) => [card.id, card]));
  return {
    content: shown.flatMap(({ id, prices }) => {
      const card = cards.get(id);
      return card ? [toResult(card, prices)] : [];
    }),
    last: matches.length <= end,
    totalElements: isCounted ? matches.length : undefined,
  };
}

export async function searchPackages(
  reader: Reader,
  criteria: Criteria,
  wanted: Wanted,
  memberId: number | null,
): Promise<Results> {
  const { page, size, sort = 'newest', isCounted } = wanted;
  const isOrderStored = !isByPrice(sort) || !(criteria.stay ?? criteria.byOffice);
  if (sort === 'net,asc' || !isOrderStored || matchesByPrice(criteria)) {
    return pageByPrices(reader.db, criteria, wanted, memberId);
  }
  const results = await pageInStoredOrder(reader, criteria, { page, size, sort }, memberId);
  if (!isCounted) return results;
  const isWhole = page === 0 && results.last;
  const totalElements = isWhole ? results.content.length : await countMatches(reader.db, criteria);
  return { ...results, totalElements };
}
