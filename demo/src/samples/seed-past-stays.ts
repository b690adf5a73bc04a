import {
  SYSTEM,
  type Staff,
  approveBooking,
  lockBooking,
  moveBooking,
  requestBooking,
} from '@workation/api/bookings';
import { recordDeposit } from '@workation/api/payments';
import type { Db, Services } from '@workation/api/platform';
import { type Day, addDays } from '@workation/shared/rules/dates';
import { demoMemberId, quietlyOn } from './quietly';

const STAYS = 24;
const LONGEST_STAY = 3;
const NOTICE_DAYS = 14;
/** The last stays' deposits are their hosts' word, and wait for an operator's check. */
const UNCHECKED_STAYS = 2;

interface PastStay {
  memberId: number;
  packageId: number;
  hostId: number;
  depositRecorder: Staff;
  startDate: Day;
  endDate: Day;
}

/** Every room of a package, one guest to each. */
async function wholeHouse(db: Db, packageId: number) {
  const rooms = await db
    .selectFrom('businesses')
    .innerJoin('options', 'options.businessId', 'businesses.id')
    .select(['options.id', 'defaultRooms'])
    .where('packageId', '=', packageId)
    .where('defaultRooms', '>', 0)
    .execute();
  const optionQuantity = rooms.map(({ defaultRooms }) => defaultRooms);
  const headcount = optionQuantity.reduce((sum, quantity) => sum + quantity, 0);
  return { optionId: rooms.map(({ id }) => id), optionQuantity, headcount };
}

/** Made by the real moves, so that its rooms, money and history all agree. */
async function addFinishedStay(services: Services, stay: PastStay): Promise<void> {
  const { memberId, packageId, hostId, depositRecorder: staff, ...dates } = stay;
  const before = quietlyOn(services, addDays(dates.startDate, -NOTICE_DAYS));
  const after = quietlyOn(services, addDays(dates.endDate, 1));
  const rooms = await wholeHouse(services.db, packageId);
  const form = { ...dates, ...rooms, privacy: 'on', proxy: 'on', participants: 0 } as const;

  await services.db.transaction().execute(async (trx) => {
    const { booking } = await requestBooking(before, trx, { memberId, packageId, form });
    const byHost = { staff: { id: hostId, role: 'HOST' }, bookingId: booking.id } as const;
    if (!booking.isInstant) await approveBooking(before, trx, byHost);
    await recordDeposit(before, trx, { ...byHost, staff, amount: booking.totalPrice });
    await moveBooking(after, trx, await lockBooking(trx, booking.id), {
      to: '이용완료',
      by: SYSTEM,
    });
  });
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
    .select(['id', 'hostId'])
    .where('status', '=', 'PUBLISHED')
    .orderBy('id')
    .limit(STAYS)
    .execute();

  const operatorId = await demoMemberId(services, 'operator@example.com');

  for (const [index, { id: packageId, hostId }] of packages.entries()) {
    const startDate = addDays(clock.today(), index - packages.length - LONGEST_STAY);
    const endDate = addDays(startDate, 1 + (index % LONGEST_STAY));
    const depositRecorder: Staff =
      index < packages.length - UNCHECKED_STAYS
        ? { id: operatorId, role: 'OPERATOR' }
        : { id: hostId, role: 'HOST' };
    const stay = { memberId: guest.id, packageId, hostId, depositRecorder, startDate, endDate };
    await addFinishedStay(services, stay);
  }
}
