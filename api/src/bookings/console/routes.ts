import { monthOf } from '@workation/shared/rules/months';
import { ownPackage } from '../../catalog';
import { type Router, type Services, sendCsv } from '../../platform';
import { readCalendar } from './calendar';
import { readDashboard } from './dashboard';
import { approveBooking, cancelAsStaff, rejectBooking } from './decisions';
import { exportBookings } from './export';
import { extendPayment } from './extend-payment';
import { countInbox, readInbox } from './inbox';
import { recordNoShow } from './record-no-show';
import { readStaffBooking } from './staff-booking';
import { readStranded, takeOverBookings } from './take-over';

export function staffRoutes(router: Router, services: Services): void {
  const { db, clock } = services;

  router.handle('GET /api/console/bookings', ({ caller, query }) =>
    readInbox(services, caller, query),
  );

  router.handle('GET /api/console/packages/{id}/calendar', async ({ caller, params, query }) =>
    readCalendar(services, caller, await ownPackage(db, caller, params.id), query),
  );

  router.handle('GET /api/console/bookings/counts', ({ caller }) => countInbox(services, caller));

  router.handle('GET /api/console/bookings/export', async ({ caller, query, reply }) =>
    sendCsv(reply, `예약 목록 ${clock.today()}.csv`, await exportBookings(services, caller, query)),
  );

  router.handle('GET /api/console/bookings/{id}', ({ caller, params }) =>
    readStaffBooking(services, caller, params.id),
  );

  router.handle('POST /api/console/bookings/{id}/approve', async ({ caller, params, once }) => {
    await once((trx) => approveBooking(services, trx, { staff: caller, bookingId: params.id }));
    return readStaffBooking(services, caller, params.id);
  });

  router.handle(
    'POST /api/console/bookings/{id}/reject',
    async ({ caller, params, body, once }) => {
      const decision = { staff: caller, bookingId: params.id, ...body };
      await once((trx) => rejectBooking(services, trx, decision));
      return readStaffBooking(services, caller, params.id);
    },
  );

  router.handle(
    'POST /api/console/bookings/{id}/cancel',
    async ({ caller, params, body, once }) => {
      const decision = { staff: caller, bookingId: params.id, ...body };
      await once((trx) => cancelAsStaff(services, trx, decision));
      return readStaffBooking(services, caller, params.id);
    },
  );

  router.handle(
    'POST /api/console/bookings/{id}/no-show',
    async ({ caller, params, body, once }) => {
      const decision = { staff: caller, bookingId: params.id, ...body };
      await once((trx) => recordNoShow(services, trx, decision));
      return readStaffBooking(services, caller, params.id);
    },
  );

  router.handle(
    'POST /api/console/bookings/{id}/deadline',
    async ({ caller, params, body, once }) => {
      const decision = { staff: caller, bookingId: params.id, ...body };
      await once((trx) => extendPayment(services, trx, decision));
      return readStaffBooking(services, caller, params.id);
    },
  );

  router.handle('GET /api/console/packages/{id}/stranded-bookings', async ({ caller, params }) =>
    readStranded(services, await ownPackage(db, caller, params.id)),
  );

  router.handle(
    'POST /api/console/packages/{id}/take-over',
    async ({ caller, params, body, once }) => ({
      count: await once((trx) => takeOverBookings(services, trx, caller, { ...params, ...body })),
    }),
  );

  router.handle('GET /api/console/dashboard', ({ caller, query }) =>
    readDashboard(services, caller, query.month ?? monthOf(clock.today())),
  );
}
