import type { DeskGuest, MissingOut } from '@workation/shared/contracts/checkins/replies';
import { CORRECTION_DAYS } from '@workation/shared/rules/checkins';
import { addDays } from '@workation/shared/rules/dates';
import { sql } from 'kysely';
import { type Services, containing } from '../../platform';
import { readAttendance } from '../attendance';
import type { Staff } from './own-booking';

const MAX_GUESTS_LISTED = 50;
const BOOKING_NUMBER = /^#?(\d{1,9})$/;

function bookingsOf({ db }: Services, staff: Staff) {
  const all = db.selectFrom('bookings');
  return staff.role === 'OPERATOR' ? all : all.where('bookings.hostId', '=', staff.id);
}

/** By booking number, or by the booker's or a participant's name; stays nearest today first. */
export async function findGuests(
  services: Services,
  staff: Staff,
  typed: string,
): Promise<{ content: DeskGuest[]; last: boolean }> {
  const today = services.clock.today();
  const number = BOOKING_NUMBER.exec(typed.normalize('NFKC'))?.[1];
  const rows = await bookingsOf(services, staff)
    .innerJoin('members', 'members.id', 'bookings.memberId')
    .select(['bookings.id', 'packageName', 'startDate', 'endDate', 'headcount', 'status'])
    .select('members.name as guestName')
    .where((eb) => {
      if (number) return eb('bookings.id', '=', Number(number));
      if (!typed) {
        return eb('status', '=', '결제완료')
          .and('startDate', '<=', today)
          .and('endDate', '>=', today);
      }
      const withParticipant = eb
        .selectFrom('personalPasses')
        .select('bookingId')
        .where('holderName', 'ilike', containing(typed));
      return eb('members.name', 'ilike', containing(typed)).or(
        'bookings.id',
        'in',
        withParticipant,
      );
    })
    .orderBy(sql`abs(start_date - ${today}::date)`)
    .orderBy('bookings.id', 'desc')
    .limit(MAX_GUESTS_LISTED + 1)
    .execute();
  return { content: rows.slice(0, MAX_GUESTS_LISTED), last: rows.length <= MAX_GUESTS_LISTED };
}

export async function findMissingOuts(services: Services, staff: Staff): Promise<MissingOut[]> {
  const today = services.clock.today();
  const people = await bookingsOf(services, staff)
    .innerJoin('personalPasses', 'personalPasses.bookingId', 'bookings.id')
    .select(['bookingId', 'personalPasses.id as passId', 'holderName as name'])
    .where('status', 'in', ['결제완료', '이용완료'])
    .where('startDate', '<=', today)
    .where('endDate', '>=', addDays(today, -CORRECTION_DAYS))
    .where('revokedAt', 'is', null)
    .orderBy('personalPasses.id')
    .execute();
  const passIds = people.map(({ passId }) => passId);
  const days = await readAttendance(services, services.db, passIds);
  return people.flatMap((person) =>
    (days.get(person.passId) ?? [])
      .filter(({ missingOut }) => missingOut)
      .map(({ day }) => ({ ...person, day })),
  );
}
