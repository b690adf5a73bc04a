import type { DeskGuest, MissingOut } from '@workation/shared/contracts/checkins/replies';
import { CORRECTION_DAYS } from '@workation/shared/rules/checkins';
import { type Day, addDays } from '@workation/shared/rules/dates';
import { isPhone, normalizePhone } from '@workation/shared/rules/phone';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import { bookingNumberIn } from '../../bookings';
import { type Services, type Tables, containing } from '../../platform';
import { readAttendance } from '../attendance';
import type { Staff } from './own-booking';

const MAX_GUESTS_LISTED = 50;
const PHONE_ENDING = /^\d{4}$/;
const HONORIFIC = /(?<=\S\S)(?:\s*(?:고객|손)?님|\s+씨)$/;

function bookingsOf({ db }: Services, staff: Staff) {
  const all = db.selectFrom('bookings');
  return staff.role === 'OPERATOR' ? all : all.where('bookings.hostId', '=', staff.id);
}

type Guests = ExpressionBuilder<Tables, 'bookings' | 'members'>;

const staysOn = (eb: Guests, day: Day): Expression<SqlBool> =>
  eb('status', '=', '결제완료').and('startDate', '<=', day).and('endDate', '>=', day);

function matches(eb: Guests, typed: string, today: Day): Expression<SqlBool> {
  if (!typed) return staysOn(eb, today);
  const number = bookingNumberIn(typed);
  if (number !== undefined) {
    const byNumber = eb('bookings.id', '=', number);
    if (!PHONE_ENDING.test(typed)) return byNumber;
    return byNumber.or(eb.and([staysOn(eb, today), eb('phoneNum', 'like', `%${typed}`)]));
  }
  if (isPhone(typed)) return eb('phoneNum', '=', normalizePhone(typed));
  if (typed.includes('@')) return eb('email', 'ilike', containing(typed));

  const name = containing(typed.replace(HONORIFIC, '').replace(/\s/g, ''));
  const withParticipant = eb
    .selectFrom('personalPasses')
    .select('bookingId')
    .where(sql`replace(holder_name, ' ', '')`, 'ilike', name);
  return eb(sql`replace(members.name, ' ', '')`, 'ilike', name).or(
    'bookings.id',
    'in',
    withParticipant,
  );
}

/** By booking number, the booker's contacts, or any traveller's name; stays nearest today first. */
export async function findGuests(
  services: Services,
  staff: Staff,
  typed: string,
): Promise<{ content: DeskGuest[]; last: boolean }> {
  const today = services.clock.today();
  const rows = await bookingsOf(services, staff)
    .innerJoin('members', 'members.id', 'bookings.memberId')
    .select(['bookings.id', 'packageName', 'startDate', 'endDate', 'headcount', 'status'])
    .select('members.name as guestName')
    .where((eb) => matches(eb, typed, today))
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
