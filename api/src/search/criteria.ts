import type { SearchQuery } from '@workation/shared/contracts/catalog/search';
import { type Day, stayProblem } from '@workation/shared/rules/dates';
import type { RefundPolicy } from '@workation/shared/rules/refund';
import { type Place, parseDestination } from '@workation/shared/rules/regions';
import {
  FACTS,
  type Fact,
  SEARCH_MESSAGES,
  type SearchedStay,
  monthProblem,
  staysWithin,
} from '@workation/shared/rules/search';
import { STAY_MESSAGES } from '@workation/shared/rules/stay-messages';
import { Refusal } from '../platform';

export interface Criteria {
  place: Place & {
    /** As typed, without spaces. 서울숲 may name a place in 서울, or a package anywhere. */
    phrase?: string;
  };
  /** 0 when the visitor has not said. */
  guests: number;
  stay: SearchedStay | null;
  /** In place of `stay`: stays of one length, each beginning a day after the last. */
  flexible: [SearchedStay, ...SearchedStay[]] | null;
  /** Find by the office's desks rather than by free rooms. */
  byOffice: boolean;
  subsidisedOnly: boolean;
  facts: Fact[];
  minWifiMbps: number | null;
  netRange: { min: number; max: number } | null;
  today: Day;
  /** They decide which nights take a weekend price, so only prices need them. */
  holidays?: RefundPolicy['holidays'];
}

/** A visitor who has not said is taken to travel alone, as the booking panel takes them. */
export const partyOf = ({ guests }: Criteria): number => Math.max(guests, 1);

function readStay({ checkIn, checkOut }: SearchQuery, today: Day): SearchedStay | null {
  if (!checkIn && !checkOut) return null;
  if (!checkIn || !checkOut) {
    throw new Refusal('PACKAGE-0003', '체크인과 체크아웃 날짜를 함께 입력해 주세요.');
  }
  const problem = stayProblem(checkIn, checkOut, today);
  if (problem) throw new Refusal('PACKAGE-0003', STAY_MESSAGES[problem]);
  return { checkIn, checkOut };
}

function readFlexible(query: SearchQuery, today: Day): Criteria['flexible'] {
  const { month, nights, checkIn, checkOut } = query;
  if (!month && !nights) return null;
  if (!month || !nights) {
    throw new Refusal('PACKAGE-0003', '여행 월과 숙박 일수를 함께 입력해 주세요.');
  }
  if (checkIn || checkOut) {
    throw new Refusal('PACKAGE-0003', '날짜와 여행 월 중 하나만 입력해 주세요.');
  }
  const [first, ...later] = staysWithin(month, nights, today);
  if (!first) throw new Refusal('PACKAGE-0003', monthProblem(month, nights, today) ?? undefined);
  return [first, ...later];
}

function readNetRange({
  minPrice: min = 0,
  maxPrice: max = Infinity,
}: SearchQuery): Criteria['netRange'] {
  if (min > max)
    throw new Refusal('COMMON-0002', SEARCH_MESSAGES.priceOrder, { field: 'minPrice' });
  return min === 0 && max === Infinity ? null : { min, max };
}

function readPlace({ destination = '' }: SearchQuery): Criteria['place'] {
  const place = parseDestination(destination);
  return place.keyword ? { ...place, phrase: destination.replace(/[\s,]/g, '') } : place;
}

export function readCriteria(query: SearchQuery, today: Day): Criteria {
  return {
    place: readPlace(query),
    guests: query.guests ?? 0,
    flexible: readFlexible(query, today),
    stay: readStay(query, today),
    byOffice: query.type === 'OFFICE',
    subsidisedOnly: query.subsidised === 'true',
    facts: FACTS.filter((fact) => query[fact] === 'true'),
    minWifiMbps: query.wifi ?? null,
    netRange: readNetRange(query),
    today,
  };
}
