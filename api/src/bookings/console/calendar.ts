import type { CalendarStay, HostCalendar } from '@workation/shared/contracts/bookings/calendar';
import { HOLDING_STATUSES } from '@workation/shared/rules/booking-status';
import { type Day, MAX_NIGHTS, addDays, nightsOf } from '@workation/shared/rules/dates';
import {
  type PackageRow,
  type RoomNight,
  describeDay,
  loadAvailability,
  readBlocks,
} from '../../catalog';
import type { Db, Services } from '../../platform';
import type { Staff } from '../actor';
import { roomNightsOf, withParts } from '../pricing/priced-line';
import { readRefundPolicy } from '../refund-policy/refund-policy';
import { runsOf } from './room-runs';

interface Span {
  packageId: number;
  from: Day;
  until: Day;
}

type Stay = CalendarStay & { optionId: number };

interface Holder {
  bookingId: number;
  hostId: number;
  guestName: string;
}

const liveBookings = (db: Db, packageId: number) =>
  db
    .selectFrom('bookings')
    .innerJoin('members', 'members.id', 'bookings.memberId')
    .select(['bookings.id as bookingId', 'hostId', 'members.name as guestName'])
    .where('packageId', '=', packageId)
    .where('bookings.status', 'in', HOLDING_STATUSES)
    .orderBy('startDate')
    .orderBy('bookings.id');

function staysOf(staff: Staff, holder: Holder, status: string, rooms: RoomNight[]): Stay[] {
  const isOwn = staff.role === 'OPERATOR' || staff.id === holder.hostId;
  const who = isOwn
    ? { bookingId: holder.bookingId, name: holder.guestName }
    : { bookingId: null, name: '이전 호스트의 예약' };
  return [...new Set(rooms.map(({ optionId }) => optionId))].flatMap((optionId) =>
    runsOf(rooms.filter((room) => room.optionId === optionId)).map((run) => ({
      ...run,
      ...who,
      optionId,
      status,
      blockId: null,
      note: '',
    })),
  );
}

/** Everything that holds a room: bookings, the rooms that their open changes add, and blocks. */
async function readStays(db: Db, staff: Staff, { packageId, from, until }: Span): Promise<Stay[]> {
  const lines = await liveBookings(db, packageId)
    .innerJoin('bookingOptions', 'bookingOptions.bookingId', 'bookings.id')
    .selectAll('bookingOptions')
    .select(['status', 'startDate', 'endDate'])
    .where('productCategory', '=', 'ACCOMMODATION')
    .where('startDate', '>=', addDays(from, -MAX_NIGHTS))
    .where('startDate', '<', until)
    .execute();
  const changes = await liveBookings(db, packageId)
    .innerJoin('bookingChanges', 'bookingChanges.bookingId', 'bookings.id')
    .select('plan')
    .where('bookingChanges.deadline', 'is not', null)
    .execute();
  const blocks = await readBlocks(db, packageId, from, until);

  return [
    ...lines.flatMap((line) =>
      staysOf(staff, line, line.status, roomNightsOf([withParts(line, line)])),
    ),
    ...changes.flatMap((change) => staysOf(staff, change, '변경 대기', change.plan.addedRooms)),
    ...blocks.map(({ id, ...block }) => ({
      ...block,
      blockId: id,
      bookingId: null,
      status: '막음',
    })),
  ]
    .filter(({ startDate, endDate }) => startDate < until && endDate > from)
    .sort((a, b) => a.startDate.localeCompare(b.startDate));
}

export function readCalendar(
  { db, clock }: Services,
  staff: Staff,
  { id: packageId, name: packageName }: PackageRow,
  { from = clock.today(), days }: { from?: Day; days: number },
): Promise<HostCalendar> {
  const today = clock.today();
  const until = addDays(from, days);
  const nights = nightsOf(from, until);

  // One snapshot, so that the free rooms agree with the names.
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (trx) => {
      const policy = await readRefundPolicy(trx);
      const { options } = await loadAvailability(trx, packageId, today);
      const stays = await readStays(trx, staff, { packageId, from, until });
      return {
        packageName,
        days: nights.map((night) => describeDay(night, policy)),
        rooms: options.map(({ id, name, rooms, nights: differing }) => ({
          id,
          name,
          left: nights.map((night) => (night < today ? null : (differing[night] ?? rooms))),
          stays: stays.filter(({ optionId }) => optionId === id),
        })),
      };
    });
}
