import type { SearchSuggestions } from '@workation/shared/contracts/catalog/search';
import { addDays, stayProblem } from '@workation/shared/rules/dates';
import { ALL_REGIONS, findRegion, parseDestination } from '@workation/shared/rules/regions';
import type { SearchedStay } from '@workation/shared/rules/search';
import { sql } from 'kysely';
import type { Db } from '../platform';
import type { Criteria } from './criteria';
import { matchingPackages } from './matching-packages';
import { matchesByPrice, pricedMatches } from './priced-matches';

const MAX_SUGGESTIONS = 3;
/** Days by which to move the stay, nearest first. Whole weeks keep its weekdays. */
const SHIFTS = [1, -1, 2, -2, 3, -3, 7, -7, 14];

function nearbyStays({ stay, today }: Criteria): SearchedStay[] {
  if (!stay) return [];
  return SHIFTS.map((days) => ({
    checkIn: addDays(stay.checkIn, days),
    checkOut: addDays(stay.checkOut, days),
  })).filter(({ checkIn, checkOut }) => !stayProblem(checkIn, checkOut, today));
}

function nearbyDestinations({ place }: Criteria): string[] {
  const region = findRegion(place.region ?? '');
  if (!region) return place.keyword ? [ALL_REGIONS] : [];
  const wider = place.city || place.keyword ? [region.name] : [];
  return [...wider, ...region.neighbours, ALL_REGIONS];
}

async function findsAny(db: Db, criteria: Criteria): Promise<boolean> {
  if (matchesByPrice(criteria))
    return (await pricedMatches(db, criteria, { enough: 1 })).length > 0;
  const { rows } = await sql`select id ${matchingPackages(criteria)} limit 1`.execute(db);
  return rows.length > 0;
}

async function firstFruitful<Change>(
  db: Db,
  changes: readonly Change[],
  apply: (change: Change) => Criteria,
): Promise<Change[]> {
  const fruitful: Change[] = [];
  for (const change of changes) {
    if (await findsAny(db, apply(change))) fruitful.push(change);
    if (fruitful.length === MAX_SUGGESTIONS) break;
  }
  return fruitful;
}

export async function suggestSearches(db: Db, criteria: Criteria): Promise<SearchSuggestions> {
  // A fruitless search reads every package in its place, so ask first whether any date could help.
  const onAnyDate = { ...criteria, stay: null, flexible: null, netRange: null };
  const stays = (await findsAny(db, onAnyDate)) ? nearbyStays(criteria) : [];
  const dates = await firstFruitful(db, stays, (stay) => ({ ...criteria, stay }));
  const destinations = await firstFruitful(db, nearbyDestinations(criteria), (destination) => ({
    ...criteria,
    place: parseDestination(destination),
  }));
  return { dates: dates.sort((a, b) => a.checkIn.localeCompare(b.checkIn)), destinations };
}
