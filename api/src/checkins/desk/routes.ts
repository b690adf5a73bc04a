import type { DeskCard } from '@workation/shared/contracts/checkins/replies';
import type { Router, Services } from '../../platform';
import { type PersonalPass, findBooking, findPass, findPerson } from '../find-pass';
import { findGuests, findMissingOuts } from './find-guests';
import { supplyRecord } from './missed-record';
import { supplyOfficeScan, supplyOfficeVisit } from './office-corrections';
import type { Staff } from './own-booking';
import { readCard } from './read-card';
import { recordScan } from './record-scan';
import { undoCheckin, undoOfficeScan } from './undo';

export function deskRoutes(router: Router, services: Services): void {
  async function cardOf(staff: Staff, bookingId: number, person?: PersonalPass): Promise<DeskCard> {
    const booking = await findBooking(services.db, bookingId);
    return readCard(services, staff, { booking, person });
  }

  async function cardOfPerson(staff: Staff, passId: number): Promise<DeskCard> {
    const person = await findPerson(services.db, passId);
    return cardOf(staff, person.bookingId, person);
  }

  router.handle('GET /api/console/desk/pass', async ({ caller, query }) =>
    readCard(services, caller, await findPass(services.db, query.code)),
  );

  router.handle('GET /api/console/desk/bookings/{id}', ({ caller, params }) =>
    cardOf(caller, params.id),
  );

  router.handle('GET /api/console/desk/bookings', ({ caller, query }) =>
    findGuests(services, caller, query.q),
  );

  router.handle('GET /api/console/desk/missing-outs', ({ caller }) =>
    findMissingOuts(services, caller),
  );

  router.handle('POST /api/console/checkins', async ({ caller, body, once }) => {
    const { booking } = await findPass(services.db, body.code);
    await once((trx) => recordScan(services, trx, caller, body), { within: booking.id });
    return readCard(services, caller, await findPass(services.db, body.code));
  });

  router.handle('POST /api/console/checkins/{id}/undo', async ({ caller, params, body, once }) => {
    const undoing = { ...params, ...body, staff: caller };
    return cardOf(caller, await once((trx) => undoCheckin(services, trx, undoing)));
  });

  router.handle(
    'POST /api/console/desk/bookings/{id}/records',
    async ({ caller, params, body, once }) => {
      await once((trx) => supplyRecord(services, trx, caller, params.id, body));
      return cardOf(caller, params.id);
    },
  );

  router.handle('POST /api/console/office-scans', async ({ caller, body, once }) => {
    await once((trx) => supplyOfficeScan(services, trx, caller, body));
    return cardOfPerson(caller, body.passId);
  });

  router.handle('POST /api/console/office-visits', async ({ caller, body, once }) => {
    await once((trx) => supplyOfficeVisit(services, trx, caller, body));
    return cardOfPerson(caller, body.passId);
  });

  router.handle(
    'POST /api/console/office-scans/{id}/undo',
    async ({ caller, params, body, once }) => {
      const undoing = { ...params, ...body, staff: caller };
      return cardOf(caller, await once((trx) => undoOfficeScan(services, trx, undoing)));
    },
  );
}
