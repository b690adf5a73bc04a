import type {
  InboxCounts,
  InboxFilter,
  StaffBookingRow,
} from '@workation/shared/contracts/bookings';
import { normalizePhone } from '@workation/shared/rules/phone';
import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import {
  type Db,
  type Page,
  type PageRequest,
  type Services,
  type Tables,
  containing,
  toPage,
} from '../../platform';
import type { Staff } from '../actor';
import { toSummary } from '../booking-record';
import { openChangesOf } from '../changes/change-record';
import type { Booking } from '../tables';
import { bookingNumberIn } from '../typed-number';

/** Counting stops this far ahead, so that a page costs the same however many bookings there are. */
const COUNT_AHEAD = 1000;
const PHONE_NUMBER = /^[\d\s.+-]{10,}$/;

type BookingQuery = SelectQueryBuilder<Tables, 'bookings', object>;
export type BookingWithGuest = Booking & StaffBookingRow['guest'];

function matchesText(
  eb: ExpressionBuilder<Tables, 'bookings'>,
  typed: string,
): Expression<SqlBool> {
  const number = bookingNumberIn(typed);
  if (number !== undefined) return eb('bookings.id', '=', number);
  const members = eb.selectFrom('members').select('members.id');
  if (PHONE_NUMBER.test(typed)) {
    const phone = normalizePhone(typed);
    const ids = eb.selectFrom('bookings as found').select('found.id');
    const byProfile = ids.where('found.memberId', 'in', members.where('phoneNum', '=', phone));
    return eb('bookings.id', 'in', ids.where('found.guestPhone', '=', phone).union(byProfile));
  }
  const pattern = containing(typed);
  const guests = members.where((member) =>
    member.or([member('name', 'ilike', pattern), member('email', 'ilike', pattern)]),
  );
  return eb.or([eb('packageName', 'ilike', pattern), eb('memberId', 'in', guests)]);
}

/** The bookings that this member of staff may see and that the filter matches, in inbox order. */
export function matching({ db, clock }: Services, staff: Staff, filter: InboxFilter): BookingQuery {
  const { view, status, q, from, to } = filter;
  let query = db.selectFrom('bookings');
  if (staff.role !== 'OPERATOR') query = query.where('hostId', '=', staff.id);
  if (status) query = query.where('status', '=', status);
  if (from) query = query.where('startDate', '>=', from);
  if (to) query = query.where('startDate', '<=', to);
  if (q) query = query.where((eb) => matchesText(eb, q));

  if (view === 'approval' || view === 'payment') {
    return query
      .where('status', '=', view === 'approval' ? '승인대기' : '결제대기')
      .where('deadline', 'is not', null)
      .orderBy('deadline')
      .orderBy('bookings.id');
  }
  if (view === 'changes') {
    const open = db.selectFrom('bookingChanges').where('bookingChanges.deadline', 'is not', null);
    query = query.where('bookings.id', 'in', open.select('bookingId'));
  }
  if (view === 'flagged') query = query.where('paymentFlag', 'is not', null);
  if (view === 'arrivals') {
    query = query.where('startDate', '=', clock.today()).where('status', '=', '결제완료');
  }
  return query.orderBy('bookings.id', 'desc');
}

async function countUpTo(db: Db, query: BookingQuery, limit: number): Promise<number> {
  const { count } = await db
    .selectFrom(query.select('bookings.id').clearOrderBy().limit(limit).as('found'))
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

export function withGuests(query: BookingQuery): Promise<BookingWithGuest[]> {
  return query
    .innerJoin('members', 'members.id', 'bookings.memberId')
    .selectAll('bookings')
    .select(['members.name', 'members.email'])
    .select((eb) => eb.fn.coalesce('guestPhone', 'members.phoneNum').as('phoneNum'))
    .execute();
}

export async function readInbox(
  services: Services,
  staff: Staff,
  request: InboxFilter & PageRequest,
): Promise<Page<StaffBookingRow>> {
  const query = matching(services, staff, request);
  const offset = request.page * request.size;
  const rows = await withGuests(query.limit(request.size).offset(offset));
  const total = await countUpTo(services.db, query, offset + COUNT_AHEAD);
  const changeOf = await openChangesOf(services.db, rows);
  const content = rows.map((row) => {
    const { name, email, phoneNum } = row;
    return { ...toSummary(row), change: changeOf(row.id), guest: { name, email, phoneNum } };
  });
  return toPage(content, total, request);
}

export async function countInbox(services: Services, staff: Staff): Promise<InboxCounts> {
  const count = (view: keyof InboxCounts): Promise<number> =>
    countUpTo(services.db, matching(services, staff, { view }), COUNT_AHEAD);
  return {
    approval: await count('approval'),
    payment: await count('payment'),
    changes: await count('changes'),
    arrivals: await count('arrivals'),
    flagged: await count('flagged'),
  };
}
