import type { Services } from '../../platform';
import { SYSTEM } from '../actor';
import { withEachLocked } from '../sweeps';
import { findOpenChange } from './change-record';
import { endChange } from './end-change';
import { whyItLapses } from './obstacles';

/** Ends the changes that are overdue, or that a scan, a claim or a roster has overtaken. */
export async function lapseChanges(services: Services): Promise<void> {
  const open = await services.db
    .selectFrom('bookingChanges')
    .select('bookingId as id')
    .where('deadline', 'is not', null)
    .execute();
  await withEachLocked(services, open, async (trx, booking) => {
    const change = await findOpenChange(trx, booking.id);
    const reason = change && (await whyItLapses(services, trx, booking, change));
    if (!reason) return;
    await endChange(services, trx, { booking, change }, { to: '만료', by: SYSTEM, reason });
  });
}
