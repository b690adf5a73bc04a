import type { DeskGuest, MissingOut } from '@workation/shared/contracts/checkins/replies';
import { CORRECTION_DAYS } from '@workation/shared/rules/checkins';
import { type Day, MAX_NIGHTS, addDays } from '@workation/shared/rules/dates';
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
type Match = (eb: Guests) => Expression<SqlBool>;

const staysOn = (eb: Guests, day: Day): Expression<SqlBool> =>
  eb('status', '=', '결제완료')
    .and('startDate', '>=', addDays(day, -MAX_NIGHTS))
    .and('startDate', '<=', day)
    .and('endDate', '>=', day);

/** The second test is the one that an index answers. */
const contains = (text: Expression<unknown>, part: string): Expression<SqlBool> =>
  sql`${text} ilike ${containing(part)} and letter_runs(${text}) @> letter_runs(${part})`;

/** Each is asked on its own, since no index serves them joined by `or`. */
function waysToMatch(typed: string, today: Day): Match[] {
  if (!typed) return [(eb) => staysOn(eb, today)];
  const number = bookingNumberIn(typed);
  if (number !== undefined) {
    const byNumber: Match = (eb) => eb('bookings.id', '=', number);
    if (!PHONE_ENDING.test(typed)) return [byNumber];
    return [byNumber, (eb) => eb(sql`right(phone_num, 4)`, '=', typed).and(staysOn(eb, today))];
  }
  if (isPhone(typed)) return [(eb) => eb('phoneNum', '=', normalizePhone(typed))];
  if (typed.includes('@')) return [() => contains(sql`email`, typed)];

  const name = typed.replace(HONORIFIC, '').replace(/\s/g, '');
  const withParticipant = (eb: Guests) =>
    eb
      .selectFrom('personalPasses')
      .select('bookingId')
      .where(contains(sql`replace(holder_name, ' ', '')`, name));
  return [
    () => contains(sql`replace(members.name, ' ', '')`, name),
    (eb) => eb('bookings.id', 'in', withParticipant(eb)),
  ];
}

/** Walks away from today in both directions, so that a common name stops early. */
function nearestTo(today: Day, services: Services, staff: Staff, match: Match) {
  const found = bookingsOf(services, staff)
    .innerJoin('members', 'members.id', 'bookings.memberId')
    .select(['bookings.id', 'packageName', 'startDate', 'endDate', 'headcount', 'status'])
    .select('members.name as guestName')
    .where(match)
    .limit(MAX_GUESTS_LISTED + 1);
  return [
    found.where('startDate', '<=', today).orderBy('startDate', 'desc'),
    found.where('startDate', '>', today).orderBy('startDate'),
  ].map((half) => half.orderBy('bookings.id', 'desc'));
}

/** By booking number, the booker's contacts, or any traveller's name; stays nearest today first. */
export async function findGuests(
  services: Services,
  staff: Staff,
  typed: string,
): Promise<{ content: DeskGuest[]; last: boolean }> {
  const today = services.clock.today();
  const parts = waysToMatch(typed, today).flatMap((way) => nearestTo(today, services, staff, way));
  const all = sql.join(parts, sql` union `);
  const { rows } = await sql<DeskGuest>`
    select * from (${all}) as found
    order by abs(start_date - ${today}::date), id desc
    limit ${MAX_GUESTS_LISTED + 1}`.execute(services.db);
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
