import { daysBetween, nightsOf } from '@workation/shared/rules/dates';
import { isWeekendNight } from '@workation/shared/rules/refund';
import { citiesWithin } from '@workation/shared/rules/regions';
import { type RawBuilder, sql } from 'kysely';
import { containing } from '../platform';
import type { Criteria } from './criteria';

/** An option's rooms that are free on every night of the stay, or with no dates, its most. */
function freeRooms({ stay, today }: Criteria): RawBuilder<number> {
  if (!stay) {
    return sql`
      select greatest(max(on_sale), options.default_rooms) as free
      from room_nights where option_id = options.id and night >= ${today}`;
  }
  const nights = daysBetween(stay.checkIn, stay.checkOut);
  return sql`
    select least(
      min(on_sale - held),
      case when count(*) < ${nights} then options.default_rooms end
    ) as free
    from room_nights
    where option_id = options.id and night >= ${stay.checkIn} and night < ${stay.checkOut}`;
}

/**
 * What one room of an option costs for the whole stay, by the rule of the catalog's `nightPrice`,
 * and whether the stay is as long as its arrival night asks.
 */
function stayTerms({ stay, holidays = [] }: Criteria): RawBuilder<unknown> {
  if (!stay) return sql`select options.price, true as is_long_enough`;
  const nights = nightsOf(stay.checkIn, stay.checkOut);
  const weekends = nights.filter((night) => isWeekendNight(night, { holidays }));
  const onWeekends = sql`coalesce(weekend_price, options.price)`;
  const undated = sql`case when night = any(${weekends}::date[]) then ${onWeekends} else options.price end`;
  return sql`
    select (${weekends.length}::integer * ${onWeekends}
        + ${nights.length - weekends.length}::integer * options.price
        + coalesce(sum(room_rates.price - ${undated}), 0))::integer as price,
      bool_or(night = ${stay.checkIn} and min_nights > ${nights.length}) is not true as is_long_enough
    from room_rates
    where option_id = options.id and night >= ${stay.checkIn} and night < ${stay.checkOut}`;
}

/** The database works out only those of its columns that a query uses. */
export function roomsOnOffer(criteria: Criteria): RawBuilder<unknown> {
  if (!criteria.stay && criteria.guests === 0) return sql`select 0 as beds, null::json as offers`;
  return sql`
    select sum(capacity * free) as beds,
      json_agg(json_build_object('id', options.id, 'price', terms.price, 'capacity', capacity,
        'free', free)) as offers,
      array_agg(terms.price) as prices, array_agg(capacity) as capacities, array_agg(free) as free
    from businesses
    join options on options.business_id = businesses.id
    cross join lateral (${freeRooms(criteria)}) stock
    cross join lateral (${stayTerms(criteria)}) terms
    where package_id = packages.id and category = 'ACCOMMODATION' and capacity is not null
      and is_long_enough`;
}

/** Spacing does not matter, in what is typed or in what the host wrote. */
const mentions = (word: string): RawBuilder<unknown> => sql`
  replace(concat_ws('|', name, region || coalesce(city, ''), address, hash_tag), ' ', '')
    ilike ${containing(word)}`;

function isIn({ region, city, keyword, phrase }: Criteria['place']): RawBuilder<unknown> {
  const all = [region ? sql`region = ${region}` : sql`true`];
  if (city) {
    all.push(sql`(city = any(${citiesWithin(city)})
      or (coalesce(city, '') = '' and address like ${containing(city)}))`);
  }
  for (const word of keyword?.split(' ') ?? []) all.push(mentions(word));
  const byParts = sql.join(all, sql` and `);
  return phrase ? sql`(${byParts} or ${mentions(phrase)})` : byParts;
}

function conditions(criteria: Criteria): RawBuilder<unknown>[] {
  const { place, guests, stay, byOffice, subsidisedOnly } = criteria;
  const all = [sql`status = 'PUBLISHED'`, isIn(place)];
  if (subsidisedOnly) all.push(sql`reg_type = 'GOVERNMENT' and programme_code is not null`);
  if (byOffice) {
    all.push(sql`exists (
      select from businesses
      where package_id = packages.id and category = 'OFFICE'
        and (desks is null or desks >= ${guests}))`);
  } else if (stay || guests > 0) {
    all.push(sql`rooms.beds >= ${Math.max(guests, 1)}`);
  }
  return all;
}

/**
 * The `from` and `where` of a search, giving `packages` and `rooms`. Rooms are counted one
 * package at a time, so a query with a limit stops counting once its page is full.
 */
export function matchingPackages(criteria: Criteria): RawBuilder<unknown> {
  return sql`
    from packages cross join lateral (${roomsOnOffer(criteria)}) rooms
    where ${sql.join(conditions(criteria), sql` and `)}`;
}
