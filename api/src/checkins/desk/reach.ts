import { type RawBuilder, sql } from 'kysely';
import { type Booking, lockBooking } from '../../bookings';
import { type Db, type Trx, Refusal } from '../../platform';
import { type Staff, isHostOf } from './own-booking';

/** How much of one booking someone at a desk may see and record. */
export interface Reach {
  post: 'HOST' | 'DESK' | 'PARTNER';
  hasLine(id: number): boolean;
  /** People's own passes, which log office hours. */
  hasOffice: boolean;
}

const whole = (post: Reach['post']): Reach => ({ post, hasLine: () => true, hasOffice: true });

/** A line whose option has since been deleted is known by the name of its business. */
const IS_LINE_OF_POST = sql<boolean>`coalesce(
  (select options.business_id = package_staff.business_id from options where options.id = option_id),
  (select name = product_name and category = product_category from businesses
    where businesses.id = package_staff.business_id),
  false)`;

/**
 * For a row of `bookings`. A post covers only the bookings of the host who leads its package, and so
 * none that a former lead still holds.
 */
export const isCoveredByPostOf = ({ id }: Staff): RawBuilder<boolean> => sql`exists (
  select from package_staff join packages on packages.id = package_staff.package_id
  where package_staff.member_id = ${id} and packages.id = bookings.package_id
    and packages.host_id = bookings.host_id
    and (package_staff.business_id is null or exists (
      select from booking_options where booking_id = bookings.id and ${IS_LINE_OF_POST})))`;

/** Refuses a booking of which they have nothing. */
export async function reachOf(db: Db, staff: Staff, booking: Booking): Promise<Reach> {
  if (isHostOf(staff, booking)) return whole('HOST');

  const posts = await db
    .selectFrom('packageStaff')
    .innerJoin('packages', 'packages.id', 'packageStaff.packageId')
    .select(['packageStaff.id', 'businessId'])
    .where('memberId', '=', staff.id)
    .where('packageId', '=', booking.packageId)
    .where('hostId', '=', booking.hostId)
    .execute();
  if (posts.length === 0) {
    throw new Refusal(
      'CHECKIN-0006',
      staff.role === 'STAFF' ? '맡은 패키지의 예약이 아닙니다.' : undefined,
    );
  }
  if (posts.some(({ businessId }) => businessId === null)) return whole('DESK');

  const lines = await db
    .selectFrom(['packageStaff', 'bookingOptions'])
    .select(['bookingOptions.id', 'productCategory'])
    .where(
      'packageStaff.id',
      'in',
      posts.map(({ id }) => id),
    )
    .where('bookingId', '=', booking.id)
    .where(IS_LINE_OF_POST)
    .execute();
  if (lines.length === 0)
    throw new Refusal('CHECKIN-0016', '이 예약에는 맡은 업체의 상품이 없습니다.');
  return {
    post: 'PARTNER',
    hasLine: (id) => lines.some((line) => line.id === id),
    hasOffice: lines.some(({ productCategory }) => productCategory === 'OFFICE'),
  };
}

/** Every desk write holds this lock, as cancelling does, so they happen one at a time. */
export async function lockWithinReach(
  trx: Trx,
  staff: Staff,
  id: number,
): Promise<{ booking: Booking; reach: Reach }> {
  const booking = await lockBooking(trx, id);
  // A removal waits for this write, or this write sees the removal.
  await trx
    .selectFrom('packageStaff')
    .select('id')
    .where('memberId', '=', staff.id)
    .where('packageId', '=', booking.packageId)
    .forShare()
    .execute();
  return { booking, reach: await reachOf(trx, staff, booking) };
}

export function assertReached(isWithinReach: boolean): void {
  if (!isWithinReach) throw new Refusal('CHECKIN-0016');
}
