import { citiesWithin } from '@workation/shared/rules/regions';
import { type RawBuilder, sql } from 'kysely';
import { containing } from '../platform';
import { type Criteria, partyOf } from './criteria';
import { HAS_FACT, factNamedBy, hasOffice } from './facts';
import { countsBeds, roomsOnOffer } from './rooms-on-offer';
import { HAS_PROGRAMME } from './seller';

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
  for (const word of keyword?.split(' ') ?? []) {
    const fact = factNamedBy(word);
    all.push(fact ? sql`(${fact} or ${mentions(word)})` : mentions(word));
  }
  const byParts = sql.join(all, sql` and `);
  return phrase ? sql`(${byParts} or ${mentions(phrase)})` : byParts;
}

/** All that a search asks of a row of `packages`, apart from rooms and prices. */
export function isCandidate(criteria: Criteria): RawBuilder<unknown> {
  const { place, guests, byOffice, subsidisedOnly, facts, minWifiMbps } = criteria;
  const all = [sql`status = 'PUBLISHED'`, isIn(place), ...facts.map((fact) => HAS_FACT[fact])];
  if (subsidisedOnly) all.push(HAS_PROGRAMME);
  if (minWifiMbps) all.push(hasOffice(sql`wifi_mbps >= ${minWifiMbps}`));
  if (byOffice) all.push(hasOffice(sql`desks is null or desks >= ${guests}`));
  return sql.join(all, sql` and `);
}

/**
 * The `from` and `where` of a search, giving `packages` and `rooms`. Rooms are counted one
 * package at a time, so a query with a limit stops counting once its page is full.
 */
export function matchingPackages(
  criteria: Criteria,
  among = isCandidate(criteria),
): RawBuilder<unknown> {
  const hasBeds = countsBeds(criteria) ? sql`rooms.beds >= ${partyOf(criteria)}` : sql`true`;
  return sql`
    from packages cross join lateral (${roomsOnOffer(criteria)}) rooms
    where ${among} and ${hasBeds}`;
}
