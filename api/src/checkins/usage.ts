import type { Db } from '../platform/database';

/** Whether any part of the booking has been used. */
export async function hasCheckins(db: Db, bookingId: number): Promise<boolean> {
  const record = await db
    .selectFrom('checkins')
    .select('id')
    .where('bookingId', '=', bookingId)
    .where('undoneAt', 'is', null)
    .limit(1)
    .executeTakeFirst();
  return record !== undefined;
}
