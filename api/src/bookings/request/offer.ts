import type { RefundPolicy } from '@workation/shared/rules/refund';
import { sql } from 'kysely';
import { type Db, Refusal } from '../../platform';
import { type SavedPolicy, policyInForce } from '../refund-policy/saved-policy';

export interface OfferedOption {
  optionId: number;
  productName: string;
  name: string;
  productCategory: string;
  price: number;
  capacity: number | null;
  desks: number | null;
}

/** A published package, and the terms on which it is sold right now. */
export interface Offer {
  packageId: number;
  packageName: string;
  hostId: number;
  hostName: string;
  regType: string;
  agency: string | null;
  programmeCode: string | null;
  options: OfferedOption[];
  refundPolicy: RefundPolicy;
}

const OPTIONS = sql<OfferedOption[]>`(
  select coalesce(json_agg(json_build_object(
    'optionId', options.id, 'productName', businesses.name, 'name', options.name,
    'productCategory', category, 'price', price, 'capacity', capacity, 'desks', desks
  )), '[]')
  from businesses join options on business_id = businesses.id
  where package_id = packages.id)`.as('options');

const EDITED_POLICY = sql<SavedPolicy | null>`(
  select json_build_object('policy', policy, 'publishedHolidays', published_holidays)
  from refund_policies order by version desc limit 1)`.as('refundPolicy');

/** One statement, so that the package, its prices and the rules all come from the same moment. */
export async function readOffer(db: Db, packageId: number): Promise<Offer> {
  const offer = await db
    .selectFrom('packages')
    .select(['name as packageName', 'hostId', 'hostName', 'regType', 'agency', 'programmeCode'])
    .select([OPTIONS, EDITED_POLICY])
    .where('id', '=', packageId)
    .where('status', '=', 'PUBLISHED')
    .executeTakeFirst();
  if (!offer) throw new Refusal('BOOKING-0002');
  return { ...offer, packageId, refundPolicy: policyInForce(offer.refundPolicy) };
}
