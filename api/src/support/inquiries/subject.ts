import type { InquirySubject, WantedSubject } from '@workation/shared/contracts/support/inquiries';
import { type RawBuilder, sql } from 'kysely';
import { findOwnBooking } from '../../bookings';
import { readMember } from '../../members';
import { type Caller, type Db, Refusal } from '../../platform';

/** For a row of `inquiries`. It is looked up, so an inquiry follows its package or booking to a new host. */
export const HOST_OF_INQUIRY = sql<number | null>`coalesce(
  (select host_id from bookings where bookings.id = inquiries.booking_id),
  (select host_id from packages where packages.id = inquiries.package_id))`;

/** For a row of `inquiries`: whether it is in this person's queue. */
export function isInQueueOf({ id, role, isSuspended }: Caller): RawBuilder<boolean> {
  if (role === 'OPERATOR') return sql`true`;
  if (role !== 'HOST' || isSuspended) return sql`false`;
  return sql`(inquiries.package_id is not null and ${HOST_OF_INQUIRY} = ${id})`;
}

/** What this member may ask a host about: a booking of their own, or a package that is on sale. */
export async function findSubject(
  db: Db,
  memberId: number,
  { packageId, bookingId }: WantedSubject,
): Promise<(InquirySubject & { hostId: number }) | null> {
  if (bookingId) {
    const booking = await findOwnBooking(db, bookingId, memberId);
    if (packageId && packageId !== booking.packageId) {
      throw new Refusal('COMMON-0002', '이 예약의 패키지가 아닙니다.', { field: 'packageId' });
    }
    return {
      bookingId,
      packageId: booking.packageId,
      packageName: booking.packageName,
      hostId: booking.hostId,
    };
  }
  if (!packageId) return null;

  if ((await readMember(db, memberId)).suspendedAt) {
    throw new Refusal(
      'MEMBER-0006',
      '이용이 정지된 계정은 자신의 예약에 대해서만 호스트에게 문의할 수 있습니다.',
    );
  }
  const { name, hostId } = await db
    .selectFrom('packages')
    .select(['name', 'hostId'])
    .where('id', '=', packageId)
    .where('status', '=', 'PUBLISHED')
    .executeTakeFirstOrThrow(() => new Refusal('QNA-0012'));
  return { bookingId: null, packageId, packageName: name, hostId };
}
