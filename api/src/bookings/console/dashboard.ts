import type { Dashboard } from '@workation/shared/contracts/bookings';
import { type Day, MAX_NIGHTS, addDays, nightsOf } from '@workation/shared/rules/dates';
import { type Month, addMonths } from '@workation/shared/rules/months';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../platform';
import type { Staff } from '../actor';

const TOP_PACKAGES = 5;

interface Scope {
  first: Day;
  /** The first day of the next month. */
  end: Day;
  /** A condition on any table that has a `host_id`. */
  mine: RawBuilder<boolean>;
}

/** Money kept, counted on the day of check-in. */
const REVENUE = sql<number>`sum(total_price - coalesce(refund_amount, 0))::bigint`;

const paidStays = ({ first, end, mine }: Scope): RawBuilder<unknown> =>
  sql`bookings where ${mine} and paid_at is not null and start_date >= ${first} and start_date < ${end}`;

async function byDay(
  db: Db,
  query: RawBuilder<{ day: Day; value: number }>,
): Promise<Map<Day, number>> {
  const { rows } = await query.execute(db);
  return new Map(rows.map(({ day, value }) => [day, value]));
}

function revenueByDay(db: Db, scope: Scope): Promise<Map<Day, number>> {
  return byDay(
    db,
    sql`select start_date as day, ${REVENUE} as value from ${paidStays(scope)} group by 1`,
  );
}

function roomsSoldByDay(db: Db, { first, end, mine }: Scope): Promise<Map<Day, number>> {
  return byDay(
    db,
    sql`
      select start_date + night as day, sum(quantity)::bigint as value
      from bookings
      join booking_options on booking_id = bookings.id and product_category = 'ACCOMMODATION'
      cross join generate_series(0, end_date - start_date - 1) as night
      where ${mine} and status in ('결제완료', '이용완료')
        and start_date >= ${addDays(first, -MAX_NIGHTS)} and start_date < ${end}
      group by 1`,
  );
}

/**
 * A night without a stock row has its option's default. A package that is off sale offers only the
 * rooms that bookings still hold.
 */
function roomsOnSaleByDay(db: Db, { first, end, mine }: Scope): Promise<Map<Day, number>> {
  return byDay(
    db,
    sql`
      with rooms as (
        select options.id, status = 'PUBLISHED' as published, default_rooms
        from packages
        join businesses on package_id = packages.id and category = 'ACCOMMODATION'
        join options on business_id = businesses.id
        where ${mine}
      ), changes as (
        select night, sum(case when published then on_sale - default_rooms else held end) as change
        from room_nights join rooms on rooms.id = option_id
        where night >= ${first} and night < ${end}
        group by night
      )
      select ${first}::date + n as day, (coalesce(change, 0) + usual)::bigint as value
      from (select coalesce(sum(default_rooms), 0) as usual from rooms where published) defaults
      cross join generate_series(0, ${end}::date - ${first}::date - 1) as n
      left join changes on night = ${first}::date + n`,
  );
}

async function bestPackages(db: Db, scope: Scope): Promise<Dashboard['packages']> {
  const { rows } = await sql<Dashboard['packages'][number]>`
    select package_id as id, max(package_name) as name, ${REVENUE} as revenue,
      count(*) filter (where refund_amount is null) as bookings
    from ${paidStays(scope)}
    group by package_id
    having ${REVENUE} > 0
    order by revenue desc, package_id
    limit ${TOP_PACKAGES}`.execute(db);
  return rows;
}

export async function readDashboard(db: Db, staff: Staff, month: Month): Promise<Dashboard> {
  const first = `${month}-01`;
  const end = `${addMonths(month, 1)}-01`;
  const mine = staff.role === 'OPERATOR' ? sql<boolean>`true` : sql<boolean>`host_id = ${staff.id}`;
  const scope = { first, end, mine };
  const [onSale, sold, revenue, packages] = await Promise.all([
    roomsOnSaleByDay(db, scope),
    roomsSoldByDay(db, scope),
    revenueByDay(db, scope),
    bestPackages(db, scope),
  ]);
  const days = nightsOf(first, end).map((day) => ({
    day,
    roomsOnSale: onSale.get(day) ?? 0,
    roomsSold: sold.get(day) ?? 0,
    revenue: revenue.get(day) ?? 0,
  }));
  return { month, days, packages };
}
