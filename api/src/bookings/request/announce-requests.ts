import { notify } from '../../members/notify';
import type { Services } from '../../platform/services';
import { requestNotices } from '../notices';

/** Half a second's worth of the mail queue's pace, at two notices each. */
const BATCH_SIZE = 10;

/**
 * Tells the guests and hosts of the oldest requests. Requests are the busiest write, so they only
 * leave their number in `unannounced_requests`, which costs a fraction of queueing a job.
 */
export async function announceRequests(services: Services): Promise<void> {
  const { db } = services;
  const waiting = db.selectFrom('unannouncedRequests').select('bookingId').orderBy('bookingId');
  if (!(await waiting.limit(1).executeTakeFirst())) return;

  await db.transaction().execute(async (trx) => {
    const bookings = await trx
      .with('taken', (query) =>
        query
          .deleteFrom('unannouncedRequests')
          .where('bookingId', 'in', waiting.limit(BATCH_SIZE).forUpdate().skipLocked())
          .returning('bookingId'),
      )
      .selectFrom('taken')
      .innerJoin('bookings', 'id', 'bookingId')
      .selectAll('bookings')
      .orderBy('id')
      .execute();
    await notify(services, trx, ...bookings.flatMap(requestNotices));
  });
}
