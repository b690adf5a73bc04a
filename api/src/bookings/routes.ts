import { readArrival } from '../catalog';
import { type Router, type Services, Refusal, asDownload, hook } from '../platform';
import { type BookingRecord, readDetail, readRecord, toDetail } from './booking-record';
import { calendarFile } from './calendar-file';
import { cancelAsGuest } from './cancel-booking';
import { chooseTransfer } from './choose-transfer';
import { editContact } from './edit-contact';
import { lockBooking } from './lock-booking';
import { listOwnBookings, pageOwnBookings } from './own-list';
import { asGuest, findOwnBooking } from './ownership';
import { previewRefund } from './refund-preview';
import { essenceOf } from './request/repeats';
import { requestBooking } from './request/request-booking';

export function memberRoutes(router: Router, services: Services): void {
  const { db, settings } = services;

  router.handle(
    'POST /api/booking/{packageId}',
    async ({ caller, params, form, headers, once }) => {
      const request = { memberId: caller.id, ...params, form, key: headers['idempotency-key'] };
      let record: BookingRecord | undefined;
      const id = await once(
        async (trx) => (record = await requestBooking(services, trx, request)).booking.id,
        { essence: essenceOf(request), mismatch: () => new Refusal('BOOKING-0017') },
      );
      // Only a repeat has to read the booking back.
      if (record?.booking.id !== id)
        record = await readRecord(db, await findOwnBooking(db, id, caller.id));
      return toDetail(record, settings);
    },
  );

  router.handle('GET /api/booking', ({ caller }) => listOwnBookings(services, caller.id));

  router.handle('GET /api/member/bookings', ({ caller, query }) =>
    pageOwnBookings(services, caller.id, query),
  );

  router.handle('GET /api/booking/{id}', async ({ caller, params }) => {
    const booking = await findOwnBooking(db, params.id, caller.id);
    const noSubsidyReason = await hook(services, 'whyNoSubsidy')(db, booking);
    const detail = await readDetail(services, booking);
    return {
      ...detail,
      noSubsidyReason,
      arrival: await readArrival(db, booking.packageId, detail.lines),
    };
  });

  router.handle('PUT /api/booking/{id}/contact', async ({ caller, params, body, once }) => {
    await once(async (trx) =>
      editContact(services, trx, asGuest(await lockBooking(trx, params.id), caller.id), body),
    );
    return readDetail(services, await findOwnBooking(db, params.id, caller.id));
  });

  router.handle('POST /api/booking/{id}/transfer', async ({ caller, params }) => {
    await db
      .transaction()
      .execute(async (trx) =>
        chooseTransfer(services, trx, asGuest(await lockBooking(trx, params.id), caller.id)),
      );
    return readDetail(services, await findOwnBooking(db, params.id, caller.id));
  });

  router.handle('GET /api/booking/{id}/refund', async ({ caller, params }) =>
    previewRefund(services, await findOwnBooking(db, params.id, caller.id)),
  );

  router.handle('POST /api/booking/{id}/cancel', async ({ caller, params, body, once }) => {
    const cancellation = { memberId: caller.id, bookingId: params.id, ...body };
    await once((trx) => cancelAsGuest(services, trx, cancellation));
    const booking = await findOwnBooking(db, params.id, caller.id);
    return { ...(await readDetail(services, booking)), refundAmount: booking.refundAmount ?? 0 };
  });

  router.handle('GET /api/booking/{id}/calendar', async ({ caller, params, reply }) => {
    const file = await calendarFile(services, await findOwnBooking(db, params.id, caller.id));
    return asDownload(reply, `워케이션 예약 ${params.id}.ics`, 'text/calendar; charset=utf-8').send(
      file,
    );
  });
}
