import type { Router, Services } from '../../platform';
import { findBooking, findPass } from '../find-pass';
import { findGuests, findMissingOuts } from './find-guests';
import { correctAttendance } from './office-desk';
import { assertOwnBooking } from './own-booking';
import { readCard } from './read-card';
import { recordScan } from './record-scan';
import { undoCheckin, undoOfficeScan } from './undo';

export function deskRoutes(router: Router, services: Services): void {
  router.handle('GET /api/console/desk/pass', async ({ caller, query }) => {
    const found = await findPass(services.db, query.code);
    assertOwnBooking(caller, found.booking);
    return readCard(services, found);
  });

  router.handle('GET /api/console/desk/bookings/{id}', async ({ caller, params }) => {
    const booking = await findBooking(services.db, params.id);
    assertOwnBooking(caller, booking);
    return readCard(services, { booking });
  });

  router.handle('GET /api/console/desk/bookings', ({ caller, query }) =>
    findGuests(services, caller, query.q),
  );

  router.handle('GET /api/console/desk/missing-outs', ({ caller }) =>
    findMissingOuts(services, caller),
  );

  router.handle('POST /api/console/checkins', async ({ caller, body, once }) => {
    const { booking } = await findPass(services.db, body.code);
    await once((trx) => recordScan(services, trx, caller, body), { within: booking.id });
    return readCard(services, await findPass(services.db, body.code));
  });

  router.handle('POST /api/console/checkins/{id}/undo', async ({ caller, params, body }) => {
    const booking = await undoCheckin(services, { ...params, ...body, staff: caller });
    return readCard(services, { booking });
  });

  router.handle('POST /api/console/office-scans', async ({ caller, body }) =>
    readCard(services, await correctAttendance(services, caller, body)),
  );

  router.handle('POST /api/console/office-scans/{id}/undo', async ({ caller, params, body }) => {
    const booking = await undoOfficeScan(services, { ...params, ...body, staff: caller });
    return readCard(services, { booking });
  });
}
