import type { Day } from '@workation/shared/rules/dates';
import { type RawBuilder, sql } from 'kysely';
import { type Services, type Trx, seoulDayOf } from '../../platform';

/**
 * For a row of `packages`: the first night that its present state speaks for. Earlier nights are
 * in `pastNights`, or came before the package did.
 */
export function firstUnsettledNight(today: Day): RawBuilder<Day> {
  return sql`coalesce(
    (select max(night) + 1 from past_nights where package_id = packages.id and night < ${today}),
    least(${seoulDayOf('packages.created_at')}, ${today}::date))`;
}

/**
 * Writes down what the package offered on each night since its last change. Call it under the
 * package's lock, before its status, lead host or rooms change, so that the change leaves the past
 * alone.
 */
export async function settlePastNights(
  { clock }: Services,
  trx: Trx,
  packageId: number,
): Promise<void> {
  const today = clock.today();
  await sql`
    insert into past_nights (package_id, night, host_id, published, rooms, rooms_by_option)
    select packages.id, since + n, host_id, status = 'PUBLISHED', stock.rooms, stock.by_option
    from packages,
      lateral (select ${firstUnsettledNight(today)} as since) unsettled,
      generate_series(0, ${today}::date - since - 1) as n,
      lateral (
        select coalesce(sum(coalesce(on_sale, default_rooms)), 0) as rooms,
          coalesce(jsonb_object_agg(options.id, coalesce(on_sale, default_rooms)), '{}') as by_option
        from businesses
        join options on business_id = businesses.id
        left join room_nights on option_id = options.id and night = since + n
        where package_id = packages.id and category = 'ACCOMMODATION'
      ) stock
    where packages.id = ${packageId}`.execute(trx);
}
