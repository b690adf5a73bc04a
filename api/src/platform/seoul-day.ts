import type { Day } from '@workation/shared/rules/dates';
import { type RawBuilder, sql } from 'kysely';

/** The day in Seoul of a `timestamptz` column, whatever the connection's time zone. */
export function seoulDayOf(column: string): RawBuilder<Day> {
  return sql`(${sql.ref(column)} at time zone interval '+09:00')::date`;
}
