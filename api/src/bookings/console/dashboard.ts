import type { Dashboard } from '@workation/shared/contracts/bookings';
import { type Day, nightsOf } from '@workation/shared/rules/dates';
import { type Month, addMonths } from '@workation/shared/rules/months';
import { type RawBuilder, sql } from 'kysely';
import type { Db, Services } from '../../platform';
import type { Staff } from '../actor';
import { MONEY_KEPT } from '../money';
import { type Span, isHost, readOccupancy } from './occupancy';

const TOP_PACKAGES = 5;

/** Money kept, counted on the day of check-in. */
const REVENUE = sql<number>`sum(${MONEY_KEPT})::bigint`;

/** A stay that had begun when it was taken over still counts for the host who had it then. */
const paidStays = (span: Span): RawBuilder<unknown> => sql`
  bookings left join booking_earners on booking_id = bookings.id
  where ${isHost(span, sql`coalesce(booking_earners.host_id, bookings.host_id)`)}
    and paid_at is not null and start_date >= ${span.first} and start_date < ${span.end}`;

async function revenueByDay(db: Db, span: Span): Promise<Map<Day, number>> {
  const { rows } = await sql<{ day: Day; value: number }>`
    select start_date as day, ${REVENUE} as value from ${paidStays(span)} group by 1`.execute(db);
  return new Map(rows.map(({ day, value }) => [day, value]));
}

async function bestPackages(db: Db, span: Span): Promise<Dashboard['packages']> {
  const { rows } = await sql<Dashboard['packages'][number]>`
    select package_id as id, max(package_name) as name, ${REVENUE} as revenue,
      count(*) filter (where status in ('결제완료', '이용완료')) as bookings
    from ${paidStays(span)}
    group by package_id
    having ${REVENUE} > 0
    order by revenue desc, package_id
    limit ${TOP_PACKAGES}`.execute(db);
  return rows;
}

export async function readDashboard(
  { db, clock }: Services,
  staff: Staff,
  month: Month,
): Promise<Dashboard> {
  const first = `${month}-01`;
  const end = `${addMonths(month, 1)}-01`;
  const hostId = staff.role === 'OPERATOR' ? null : staff.id;
  const span = { first, end, today: clock.today(), hostId };
  const [occupancy, revenue, packages] = await Promise.all([
    readOccupancy(db, span),
    revenueByDay(db, span),
    bestPackages(db, span),
  ]);
  const days = nightsOf(first, end).map((day) => ({
    ...(occupancy.get(day) ?? { day, roomsOnSale: 0, roomsSold: 0 }),
    revenue: revenue.get(day) ?? 0,
  }));
  return { month, days, packages };
}
