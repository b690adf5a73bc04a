import type { Booking } from '../../bookings';
import type { Db } from '../../platform';

export async function whyNoSubsidy(db: Db, booking: Booking): Promise<string | null> {
  if (booking.regType !== 'GOVERNMENT') return null;
  const grant = await db
    .selectFrom('subsidyGrants')
    .select(['status', 'reasons'])
    .where('bookingId', '=', booking.id)
    .executeTakeFirst();
  if (!grant) return '이 패키지에는 연결된 지원사업이 없습니다.';
  return grant.status === '대상아님' ? grant.reasons.join(' ') : null;
}
