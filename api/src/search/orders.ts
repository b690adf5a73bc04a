import type { SearchSort } from '@workation/shared/contracts/catalog/search';
import { type RawBuilder, sql } from 'kysely';

// One array sorts by the average and then by the count, from one look at the table.
const BY_RATING = sql`(
  select array[average, count] from package_ratings where package_id = packages.id and count > 0
) desc nulls last, id desc`;

/**
 * The orders of `packages` that the database knows. Each ends in the id, so that pages never overlap.
 * Those by price hold for rooms with no dates, and a package with no price comes last.
 */
export const ORDERS = {
  newest: sql`id desc`,
  rating: BY_RATING,
  featured: sql`featured_at desc nulls last, ${BY_RATING}`,
  'price,asc': sql`min_price, id`,
  'price,desc': sql`min_price desc nulls last, id`,
} satisfies Partial<Record<SearchSort, RawBuilder<unknown>>>;
