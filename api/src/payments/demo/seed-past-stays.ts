import { addDays } from '@workation/shared/rules/dates';
import type { Services } from '../../platform/services';
import { demoBooking } from './demo-booking';

const STAYS = 24;
const LONGEST_STAY = 3;

/** Finished stays by a guest who cannot log in, so that the dashboard has figures to show. */
export async function seedPastStays(services: Services): Promise<void> {
  const { db, clock } = services;
  const guest = await db
    .insertInto('members')
    .values({ name: '데모 투숙객', email: null, createdAt: clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  const packages = await db
    .selectFrom('packages')
    .select('id')
    .where('status', '=', 'PUBLISHED')
    .orderBy('id')
    .limit(STAYS)
    .execute();

  for (const [index, { id: packageId }] of packages.entries()) {
    const nights = 1 + (index % LONGEST_STAY);
    await demoBooking(services, {
      memberId: guest.id,
      packageId,
      status: '이용완료',
      startDate: addDays(clock.today(), index - packages.length - nights),
      nights,
      headcount: index % 2 === 0 ? 2 : 4,
      form: { participants: 0 },
    });
  }
}
