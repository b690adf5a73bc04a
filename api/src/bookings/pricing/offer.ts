import type { RefundPolicy } from '@workation/shared/rules/refund';
import { type RawBuilder, sql } from 'kysely';
import { type RatedRoom, ratesBetween } from '../../catalog';
import { type Db, Refusal } from '../../platform';
import { type SavedPolicy, policyInForce } from '../refund-policy/saved-policy';
import type { StayDates } from './priced-line';

export interface OfferedOption extends RatedRoom {
  optionId: number;
  productName: string;
  name: string;
  productCategory: string;
  capacity: number | null;
  desks: number | null;
}

/** A package, and the terms on which a stay in it is sold right now. */
export interface Offer {
  packageId: number;
  packageName: string;
  status: string;
  hostId: number;
  hostName: string;
  isHostSuspended: boolean;
  instantBooking: boolean;
  regType: string;
  agency: string | null;
  programmeCode: string | null;
  options: OfferedOption[];
  refundPolicy: RefundPolicy;
}

const optionsFor = ({ startDate, endDate }: StayDates): RawBuilder<OfferedOption[]> => sql`(
  select coalesce(json_agg(json_build_object(
    'optionId', options.id, 'productName', businesses.name, 'name', options.name,
    'productCategory', category, 'price', price, 'capacity', capacity, 'desks', desks,
    'weekendPrice', weekend_price, 'rates', ${ratesBetween(startDate, endDate)}
  )), '[]')
  from businesses join options on business_id = businesses.id
  where package_id = packages.id)`;

const EDITED_POLICY = sql<SavedPolicy | null>`(
  select json_build_object('policy', policy, 'publishedHolidays', published_holidays)
  from refund_policies order by version desc limit 1)`.as('refundPolicy');

const IS_HOST_SUSPENDED = sql<boolean>`(
  select suspended_at is not null from members where members.id = host_id)`.as('isHostSuspended');

/** One statement, so that the package, its prices and the rules all come from the same moment. */
export async function readOffer(db: Db, packageId: number, stay: StayDates): Promise<Offer> {
  const offer = await db
    .selectFrom('packages')
    .select(['name as packageName', 'hostId', 'hostName', 'regType', 'agency', 'programmeCode'])
    .select([
      'status',
      'instantBooking',
      IS_HOST_SUSPENDED,
      optionsFor(stay).as('options'),
      EDITED_POLICY,
    ])
    .where('id', '=', packageId)
    .executeTakeFirst();
  if (!offer) throw new Refusal('BOOKING-0002');
  return { ...offer, packageId, refundPolicy: policyInForce(offer.refundPolicy) };
}
