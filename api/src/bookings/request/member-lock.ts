import { sql } from 'kysely';
import type { Trx } from '../../platform';

/** A member's requests take turns here, so that each sees the booking that the last one made. */
export async function lockRequestsOf(trx: Trx, memberId: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(${memberId}, 0)`.execute(trx);
}
