import { type RawBuilder, sql } from 'kysely';
import type { Terms } from '../subsidy';
import type { Criteria } from './criteria';
import type { RoomCalendar } from './room-calendars';
import type { OfferRow } from './rooms-on-offer';
import type { Desk } from './stay-price';

/** All that a package's prices depend on. */
export interface Seller {
  regType: string;
  programmeCode: string | null;
  minPrice: number | null;
  offers: OfferRow[] | RoomCalendar[] | null;
  programme: Terms | null;
  desk: Desk | null;
}

export const HAS_PROGRAMME = sql`reg_type = 'GOVERNMENT' and programme_code is not null`;

const ASKS_OFFICE_HOURS = sql`programme_code in (
  select code from subsidy_programmes where (rule ->> 'officeHoursPerDay')::numeric > 0)`;

/** The `Terms` of a row of `subsidy_programmes`. */
export const TERMS = sql`json_build_object('rule', rule, 'budget', budget, 'committed', committed)`;

/** A `Seller`'s `programme`, for a query that has `packages` in scope. */
export const PROGRAMME_COLUMN = sql`case when ${HAS_PROGRAMME} then (
  select ${TERMS} from subsidy_programmes where code = programme_code) end as programme`;

/** The rest of a `Seller`, for a query that also has `offers`. */
export function sellerColumns({ byOffice }: Criteria): RawBuilder<unknown> {
  return sql`
    reg_type as "regType", programme_code as "programmeCode", min_price as "minPrice", offers,
    case when ${byOffice ? sql`true` : ASKS_OFFICE_HOURS} then (
      select json_build_object('id', options.id, 'name', options.name, 'price', price)
      from businesses join options on business_id = businesses.id
      where package_id = packages.id and category = 'OFFICE'
      order by price, options.id limit 1) end as desk`;
}
