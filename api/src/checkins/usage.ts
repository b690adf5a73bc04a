import type { Db } from '../platform';

export async function isBookingUsed(db: Db, bookingId: number): Promise<boolean> {
  const officeScans = db
    .selectFrom('officeScans')
    .innerJoin('personalPasses', 'personalPasses.id', 'officeScans.passId')
    .select('officeScans.id')
    .where('bookingId', '=', bookingId)
    .where('undoneAt', 'is', null);
  const record = await db
    .selectFrom('checkins')
    .select('id')
    .where('bookingId', '=', bookingId)
    .where('undoneAt', 'is', null)
    .unionAll(officeScans)
    .limit(1)
    .executeTakeFirst();
  return record !== undefined;
}
