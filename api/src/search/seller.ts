import { type RawBuilder, sql } from 'kysely';
import type { Terms } from '../subsidy';
import type { RoomOffer } from './cheapest-rooms';
import type { Criteria } from './criteria';
import type { RoomCalendar } from './room-calendars';
import type { Desk } from './stay-price';

/** All that a package's prices depend on. */
export interface Seller {
  regType: string;
  programmeCode: string | null;
  minPrice: number | null;
  offers: RoomOffer[] | RoomCalendar[] | null;
  programme: Terms | null;
  desk: Desk | null;
}

export const HAS_PROGRAMME = sql`reg_type = 'GOVERNMENT' and programme_code is not null`;

/** A `Seller`, for a query that has `packages` and `offers` in scope. */
export function sellerColumns({ byOffice }: Criteria): RawBuilder<unknown> {
  return sql`
    reg_type as "regType", programme_code as "programmeCode", min_price as "minPrice", offers,
    case when ${HAS_PROGRAMME} then (
      select json_build_object('rule', rule, 'budget', budget, 'committed', committed)
      from subsidy_programmes where code = programme_code) end as programme,
    case when ${byOffice ? sql`true` : HAS_PROGRAMME} then (
      select json_build_object('id', options.id, 'name', options.name, 'price', price)
      from businesses join options on business_id = businesses.id
      where package_id = packages.id and category = 'OFFICE'
      order by price, options.id limit 1) end as desk`;
}
