import type { SearchQuery } from '@workation/shared/contracts/catalog/search';
import { type Day, stayProblem } from '@workation/shared/rules/dates';
import type { RefundPolicy } from '@workation/shared/rules/refund';
import { type Place, parseDestination } from '@workation/shared/rules/regions';
import { STAY_MESSAGES } from '@workation/shared/rules/stay-messages';
import { Refusal } from '../platform';

export interface Stay {
  checkIn: Day;
  checkOut: Day;
}

export interface Criteria {
  place: Place & {
    /** As typed, without spaces. 서울숲 may name a place in 서울, or a package anywhere. */
    phrase?: string;
  };
  /** 0 when the visitor has not said. */
  guests: number;
  stay: Stay | null;
  /** Find by the office's desks rather than by free rooms. */
  byOffice: boolean;
  subsidisedOnly: boolean;
  today: Day;
  /** They decide which nights take a weekend price, so only prices need them. */
  holidays?: RefundPolicy['holidays'];
}

function readStay({ checkIn, checkOut }: SearchQuery, today: Day): Stay | null {
  if (!checkIn && !checkOut) return null;
  if (!checkIn || !checkOut) {
    throw new Refusal('PACKAGE-0003', '체크인과 체크아웃 날짜를 함께 입력해 주세요.');
  }
  const problem = stayProblem(checkIn, checkOut, today);
  if (problem) throw new Refusal('PACKAGE-0003', STAY_MESSAGES[problem]);
  return { checkIn, checkOut };
}

function readPlace({ destination = '' }: SearchQuery): Criteria['place'] {
  const place = parseDestination(destination);
  return place.keyword ? { ...place, phrase: destination.replace(/[\s,]/g, '') } : place;
}

export function readCriteria(query: SearchQuery, today: Day): Criteria {
  return {
    place: readPlace(query),
    guests: query.guests ?? 0,
    stay: readStay(query, today),
    byOffice: query.type === 'OFFICE',
    subsidisedOnly: query.subsidised === 'true',
    today,
  };
}
