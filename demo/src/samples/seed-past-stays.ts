import type { Db, Services } from '@workation/api/platform';
import { addDays } from '@workation/shared/rules/dates';
import { type DemoBooking, demoBooking } from './demo-booking';

const STAYS = 24;
const LONGEST_STAY = 3;

/** Every room of a package, one guest to each. */
async function wholeHouse(
  db: Db,
  packageId: number,
): Promise<Pick<DemoBooking, 'options' | 'headcount'>> {
  const options = await db
    .selectFrom('businesses')
    .innerJoin('options', 'options.businessId', 'businesses.id')
    .select(['options.id as optionId', 'defaultRooms as quantity'])
    .where('packageId', '=', packageId)
    .where('defaultRooms', '>', 0)
    .execute();
  return { options, headcount: options.reduce((sum, { quantity }) => sum + quantity, 0) };
}

/** One finished team stay a day, by a guest who cannot log in, so that the dashboard has figures. */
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
    await demoBooking(services, {
      memberId: guest.id,
      packageId,
      status: '이용완료',
      startDate: addDays(clock.today(), index - packages.length - LONGEST_STAY),
      nights: 1 + (index % LONGEST_STAY),
      ...(await wholeHouse(db, packageId)),
      form: { participants: 0 },
    });
  }
}
