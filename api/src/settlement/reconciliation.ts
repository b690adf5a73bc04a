import type { Reconciliation } from '@workation/shared/contracts/settlement';
import { type RawBuilder, sql } from 'kysely';
import { MONEY_KEPT } from '../bookings';
import { LEFT_OF_PAYMENT } from '../payments';
import type { Services } from '../platform';
import { figures } from './figures';

const MAX_MISMATCHES = 20;

const total = (amount: RawBuilder<unknown>, from: RawBuilder<unknown>): RawBuilder<number> =>
  sql`(select coalesce(sum(${amount}), 0)::bigint from ${from})`;

const MISMATCHES = sql`(
  select coalesce(json_agg(found), '[]') from (
    select bookings.id as "bookingId", coalesce(held, 0) - ${MONEY_KEPT} as difference
    from bookings left join (
      select booking_id, sum(${LEFT_OF_PAYMENT}) as held from payments
      where status = 'DONE' group by 1) ledger on booking_id = bookings.id
    where coalesce(held, 0) <> ${MONEY_KEPT} order by 1 limit ${MAX_MISMATCHES}) found)`;

/**
 * The first three figures come from the ledger, the next two from the statements, and the rest from
 * the bookings, so a fault in any of them shows as a difference. One statement sees one moment.
 */
export async function reconcile({ db, clock }: Services): Promise<Reconciliation> {
  const { rows } = await sql<Omit<Reconciliation, 'difference'>>`
    with figures as materialized ${figures(clock.today())}
    select
      ${total(sql`amount`, sql`payments where status = 'DONE'`)} as money_in,
      ${total(sql`amount`, sql`refunds where status = 'DONE'`)} as refunds_sent,
      ${total(sql`amount`, sql`refunds where status = 'PENDING'`)} as refunds_owed,
      ${total(sql`payable`, sql`statements where status = '지급완료'`)} as paid_to_hosts,
      ${total(sql`payable`, sql`statements where status <> '지급완료'`)}
        - ${total(sql`carried`, sql`statements`)} as owed_to_hosts,
      ${total(sql`commission + vat`, sql`statement_lines`)}
        + ${total(sql`kept - base`, sql`figures where waits_for is null`)} as ours,
      ${total(sql`case when waits_for is null then base else kept end - settled_base`, sql`figures`)}
        as not_yet_settled,
      ${total(MONEY_KEPT, sql`bookings where commission_rate is null`)} as before_settlement,
      ${MISMATCHES} as mismatches`.execute(db);
  const [row] = rows;
  if (!row) throw new Error('The reconciliation gave no row');
  const { moneyIn, mismatches, ...places } = row;
  const difference = Object.values(places).reduce((rest, amount) => rest - amount, moneyIn);
  return { moneyIn, ...places, difference, mismatches };
}
