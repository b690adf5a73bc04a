import { notify } from '../../members';
import type { Services } from '../../platform';
import { requestNotifications } from '../notifications';

const BATCH_SIZE = 100;

function announceBatch(services: Services): Promise<number> {
  return services.db.transaction().execute(async (trx) => {
    const bookings = await trx
      .selectFrom('unannouncedRequests')
      .innerJoin('bookings', 'id', 'bookingId')
      .selectAll('bookings')
      .orderBy('bookingId')
      .limit(BATCH_SIZE)
      .forUpdate('unannouncedRequests')
      .skipLocked()
      .execute();
    if (bookings.length === 0) return 0;
    const ids = bookings.map(({ id }) => id);
    await trx.deleteFrom('unannouncedRequests').where('bookingId', 'in', ids).execute();
    await notify(services, trx, ...bookings.flatMap((booking) => requestNotifications(booking)));
    return bookings.length;
  });
}

/**
 * A process of an older version only notes a request's number, and may stop before it has told the
 * guest and the host. During a rolling restart, or in a backup, such notes are left for this sweep.
 */
export async function announceRequests(services: Services): Promise<void> {
  if ((await announceBatch(services)) === BATCH_SIZE) await announceRequests(services);
}
