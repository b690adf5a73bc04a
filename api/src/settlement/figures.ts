import type { Day } from '@workation/shared/rules/dates';
import { shareOut } from '@workation/shared/rules/settlement';
import { type RawBuilder, sql } from 'kysely';
import { IS_STANDING, MONEY_KEPT } from '../bookings';
import { IS_UNCHECKED } from '../payments';
import type { Db } from '../platform';
import type { Line } from './tables';

/** The 3% is the operator's, and so is the cost of the refunds that the operator bears. */
const BASE = sql`greatest(0,
  ${MONEY_KEPT} - case when ${IS_STANDING} then surcharge else 0 end + operator_borne)`;

const waitsFor = (week: Day): RawBuilder<unknown> => sql`case
  when ${IS_STANDING} and end_date >= ${week} then 'STAY'
  when exists (
    select from payments where payments.booking_id = bookings.id and applied and ${IS_UNCHECKED}
  ) then 'DEPOSIT' end`;

/**
 * Each booking that settlement knows, as it stands and as it has been settled, for the statements of
 * the Monday `week`. Its payee is whoever was first paid for it, or else whoever earned it.
 */
export function figures(week: Day): RawBuilder<unknown> {
  return sql`(
    select bookings.id as booking_id, package_name, start_date, end_date, commission_rate as rate,
      coalesce(settled.host_id, booking_earners.host_id, bookings.host_id) as host_id,
      ${MONEY_KEPT} as kept, ${BASE} as base, ${waitsFor(week)} as waits_for,
      settled.host_id is not null as is_correction, coalesce(settled.base, 0) as settled_base
    from bookings
    left join booking_earners on booking_earners.booking_id = bookings.id
    left join (
      select booking_id, min(host_id) as host_id, sum(base)::bigint as base
      from statement_lines join statements on statements.id = statement_id group by 1
    ) settled on settled.booking_id = bookings.id
    where commission_rate is not null)`;
}

export interface Unsettled {
  hostId: number;
  waitsFor: 'STAY' | 'DEPOSIT' | null;
  line: Line;
}

type Row = Omit<Unsettled, 'line'> &
  Omit<Line, 'commission' | 'vat' | 'payable'> & { settledBase: number };

/** A booking's rate is frozen, so what was settled of it follows from the base that was. */
function toUnsettled(row: Row): Unsettled {
  const { hostId, waitsFor, bookingId, packageName, startDate, endDate, rate, isCorrection } = row;
  const [now, settled] = [shareOut(row.base, rate), shareOut(row.settledBase, rate)];
  const line = {
    ...{ bookingId, packageName, startDate, endDate, rate, isCorrection },
    base: now.base - settled.base,
    commission: now.commission - settled.commission,
    vat: now.vat - settled.vat,
    payable: now.payable - settled.payable,
  };
  return { hostId, waitsFor, line };
}

/** Of one host, or what is ready of every host's. Soonest first. */
export async function readUnsettled(db: Db, week: Day, hostId?: number): Promise<Unsettled[]> {
  const { rows } = await sql<Row>`
    select * from ${figures(week)} figures
    where base <> settled_base and ${hostId ? sql`host_id = ${hostId}` : sql`waits_for is null`}
    order by end_date, booking_id`.execute(db);
  return rows.map(toUnsettled);
}

/** What the host's next statement starts from: the last one's sum, if that was negative. */
export async function readCarried(db: Db, hostId: number): Promise<number> {
  const last = await db
    .selectFrom('statements')
    .select('payable')
    .where('hostId', '=', hostId)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return Math.min(0, last?.payable ?? 0);
}

export const payableOf = (unsettled: readonly Unsettled[]): number =>
  unsettled.reduce((sum, { line }) => sum + line.payable, 0);
