import { holdRooms, roomHold } from '../../catalog';
import { keepFirstPhone, notify } from '../../members';
import { type Services, type Trx, hook } from '../../platform';
import { type BookingRecord, readRecord } from '../booking-record';
import { confirmFreeBooking } from '../move-booking';
import { requestNotifications } from '../notifications';
import { readOffer } from '../pricing/offer';
import { isRoom } from '../pricing/priced-line';
import { checkAllowance } from '../unpaid-limits/allowance';
import { type BookingRequest, checkRequest } from './check-request';
import { insertBooking } from './insert-booking';
import { assertToldOfSameStay } from './same-stay';

/** The locks come in the order of docs/stock-and-money.md: booking, room nights, subsidy budget. */
export async function requestBooking(
  services: Services,
  trx: Trx,
  request: BookingRequest,
): Promise<BookingRecord> {
  const { clock, events } = services;
  const { packageId, form } = request;
  const offer = await readOffer(trx, packageId, form);
  const quote = checkRequest(form, offer, clock.today());
  const allowance = await checkAllowance(services, trx, request, quote);
  await assertToldOfSameStay(trx, request);

  // A twin request waits here on the first one's key, before it has locked any room.
  const record = await insertBooking(services, trx, request, { offer, quote });
  const { booking, lines } = record;
  if (form.phone) await keepFirstPhone(trx, booking.memberId, form.phone);
  await holdRooms(trx, roomHold(booking, lines.filter(isRoom)));

  const { programmeCode } = offer;
  const { placed } = quote;
  await events.emit(trx, 'booking.requested', {
    booking,
    lines,
    programmeCode,
    form,
    placed,
    allowance,
  });
  if (booking.isInstant && booking.totalPrice === 0) {
    return readRecord(trx, await confirmFreeBooking(services, trx, booking));
  }
  const whyNoSubsidy = await hook(services, 'whyNoSubsidy')(trx, booking);
  await notify(services, trx, ...requestNotifications(booking, whyNoSubsidy));
  return record;
}
