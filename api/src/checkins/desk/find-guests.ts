import type { DeskGuest, MissingOut } from '@workation/shared/contracts/checkins/replies';
import { CORRECTION_DAYS } from '@workation/shared/rules/checkins';
import { type Day, addDays } from '@workation/shared/rules/dates';
import { isPhone, normalizePhone } from '@workation/shared/rules/phone';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import { bookingNumberIn } from '../../bookings';
import type { Services, Tables } from '../../platform';
import { readAttendance } from '../attendance';
import type { Staff } from './own-booking';
import { isCoveredByPostOf } from './reach';

const MAX_GUESTS_LISTED = 50;
const INDEXED_RUNS = 4;
const PHONES = ['phoneNum', 'guestPhone'] as const;
const PHONE_ENDING = /^\d{4}$/;
const HONORIFIC = /(?<=\S\S)(?:\s*(?:고객|손)?님|\s+씨)$/;

function bookingsOf({ db }: Services, staff: Staff) {
  const all = db.selectFrom('bookings');
  return staff.role === 'OPERATOR' ? all : all.where('bookings.hostId', '=', staff.id);
}

type Bookings = ReturnType<typeof bookingsOf>;

/** A host's own bookings, and those of any post that they have: apart, so each has its index. */
async function withinReach(
  services: Services,
  staff: Staff,
): Promise<{ bookings: Bookings; isOwn: boolean }[]> {
  const { db } = services;
  const own =
    staff.role === 'STAFF' ? [] : [{ bookings: bookingsOf(services, staff), isOwn: true }];
  const posts = await db
    .selectFrom('packageStaff')
    .select('packageId')
    .where('memberId', '=', staff.id)
    .execute();
  if (posts.length === 0) return own;
  const covered = db
    .selectFrom('bookings')
    .where(
      'bookings.packageId',
      'in',
      posts.map(({ packageId }) => packageId),
    )
    .where(isCoveredByPostOf(staff));
  return [...own, { bookings: covered, isOwn: false }];
}

type Guests = ExpressionBuilder<Tables, 'bookings' | 'members'>;
type Match = (eb: Guests) => Expression<SqlBool>;

const staysOn = (eb: Guests, day: Day): Expression<SqlBool> =>
  eb('status', '=', sql.lit('결제완료')).and('startDate', '<=', day).and('endDate', '>=', day);

/**
 * The index on `letter_runs` is asked for a few runs of three letters, and the text then for the
 * whole. With `like` for that, the planner would count the match twice and think a common name rare.
 */
function contains(text: Expression<unknown>, part: string): Expression<SqlBool> {
  const hasWhole = sql<SqlBool>`strpos(lower(${text}), lower(${part})) <> 0`;
  // A family name alone is met sooner by walking away from today.
  if (part.length === 1) return hasWhole;
  const runs = (part.match(/.{3}/gu) ?? [part]).slice(0, INDEXED_RUNS);
  const lowered = sql.join(runs.map((run) => sql`lower(${run})`));
  return sql`${hasWhole} and letter_runs(${text}) @> array[${lowered}]`;
}

/** Each is asked on its own, since no index serves them joined by `or`. */
function waysToMatch(typed: string, today: Day, seesContacts: boolean): Match[] {
  if (!typed) return [(eb) => staysOn(eb, today)];
  const number = bookingNumberIn(typed);
  if (number !== undefined) {
    const byNumber: Match = (eb) => eb('bookings.id', '=', number);
    if (!PHONE_ENDING.test(typed)) return [byNumber];
    const byEnding =
      (column: string): Match =>
      (eb) =>
        eb(sql`right(${sql.ref(column)}, 4)`, '=', typed).and(staysOn(eb, today));
    return [byNumber, ...PHONES.map(byEnding)];
  }
  if (isPhone(typed)) return PHONES.map((column) => (eb) => eb(column, '=', normalizePhone(typed)));
  if (typed.includes('@')) {
    // By parts, someone who is shown no address could spell one out.
    return [
      (eb) => (seesContacts ? contains(sql`email`, typed) : eb('email', '=', typed.toLowerCase())),
    ];
  }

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
function nearestTo(today: Day, bookings: Bookings, match: Match) {
  const found = bookings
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
  const parts = (await withinReach(services, staff)).flatMap(({ bookings, isOwn }) =>
    waysToMatch(typed, today, isOwn).flatMap((way) => nearestTo(today, bookings, way)),
  );
  if (parts.length === 0) return { content: [], last: true };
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
