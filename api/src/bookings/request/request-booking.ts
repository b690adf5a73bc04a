import { holdRooms } from '../../catalog';
import { notify } from '../../members';
import type { Services } from '../../platform';
import type { BookingRecord } from '../booking-record';
import { roomsOf } from '../move-booking';
import { requestNotifications } from '../notifications';
import { type BookingRequest, checkRequest } from './check-request';
import { insertBooking } from './insert-booking';
import { readOffer } from './offer';
import { answerRepeat } from './repeats';

/** The locks come in the order of docs/stock-and-money.md: booking, room nights, subsidy budget. */
export function requestBooking(
  services: Services,
  request: BookingRequest,
): Promise<BookingRecord> {
  const { db, clock, events } = services;
  const { packageId, form } = request;
  return db
    .transaction()
    .execute(async (trx) => {
      const offer = await readOffer(trx, packageId);
      const quote = checkRequest(form, offer, clock.today());

      // A twin request waits here on the first one's key, before it has locked any room.
      const record = await insertBooking(trx, request, { offer, quote, now: clock.now() });
      const { booking, lines } = record;
      await holdRooms(trx, roomsOf(booking, lines));

      const { programmeCode } = offer;
      await events.emit(trx, 'booking.requested', { booking, lines, programmeCode, form });
      await notify(services, trx, ...requestNotifications(booking));
      return record;
    })
    .catch((failure: unknown) => answerRepeat(db, request, failure));
}
