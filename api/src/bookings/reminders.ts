import { addDays, formatDeadline, timeInSeoul } from '@workation/shared/rules/dates';
import type { SelectQueryBuilder } from 'kysely';
import type { Db, Services, Tables, Trx } from '../platform';
import { describeArrival } from './arrival-text';
import { tellGuest, tellHost } from './notifications';
import { withEachLocked } from './sweeps';
import type { Booking } from './tables';

const HOUR_MS = 3_600_000;
const HOURS_BEFORE_EXPIRY = 3;
/** A request for tonight has little time, and its host has only just been told. */
const QUIET_HOURS_AFTER_REQUEST = 1;
const ARRIVAL_REMINDER_FROM = '09:00';

type Bookings = SelectQueryBuilder<Tables, 'bookings', object>;

/** Tells once for each booking that `due` finds, and still finds under its lock. */
async function remindOnce(
  services: Services,
  kind: Tables['bookingReminders']['kind'],
  due: (bookings: Bookings) => Bookings,
  tell: (trx: Trx, booking: Booking) => Promise<void>,
): Promise<void> {
  const unreminded = (db: Db) =>
    due(db.selectFrom('bookings'))
      .select('id')
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('bookingReminders')
              .whereRef('bookingId', '=', 'bookings.id')
              .whereRef('bookingReminders.startDate', '=', 'bookings.startDate')
              .where('kind', '=', kind),
          ),
        ),
      );

  await withEachLocked(services, await unreminded(services.db).execute(), async (trx, booking) => {
    const { id, startDate } = booking;
    if (!(await unreminded(trx).where('id', '=', id).executeTakeFirst())) return;
    await trx.insertInto('bookingReminders').values({ bookingId: id, kind, startDate }).execute();
    await tell(trx, booking);
  });
}

export function remindOfRequests(services: Services): Promise<void> {
  const now = services.clock.now();
  const inHours = (hours: number): Date => new Date(now.getTime() + hours * HOUR_MS);
  const due = (bookings: Bookings): Bookings =>
    bookings
      .where('status', '=', '승인대기')
      .where('deadline', '>', now)
      .where('deadline', '<=', inHours(HOURS_BEFORE_EXPIRY))
      .where('createdAt', '<=', inHours(-QUIET_HOURS_AFTER_REQUEST));

  return remindOnce(services, 'expiring', due, (trx, booking) => {
    const until = formatDeadline(booking.deadline ?? now);
    return tellHost(
      services,
      trx,
      booking,
      ['답변하지 않은 예약 요청이 곧 만료됩니다', `${until} 승인하거나 반려해 주세요.`],
      { message: { template: 'expiring', variables: { 기한: until } } },
    );
  });
}

export async function remindOfArrivals(services: Services): Promise<void> {
  const { clock } = services;
  if (timeInSeoul(clock.now()) < ARRIVAL_REMINDER_FROM) return;
  const due = (bookings: Bookings): Bookings =>
    bookings.where('status', '=', '결제완료').where('startDate', '=', addDays(clock.today(), 1));

  await remindOnce(services, 'arriving', due, async (trx, booking) => {
    const { brief, full } = await describeArrival(services, trx, booking);
    await tellGuest(
      services,
      trx,
      booking,
      [
        '예약하신 워케이션이 내일 시작됩니다',
        'QR 패스를 미리 한 번 열어 두면 인터넷이 안 되는 곳에서도 열립니다.',
      ],
      { details: full, message: { template: 'arriving', variables: { 도착안내: brief } } },
    );
  });
}
