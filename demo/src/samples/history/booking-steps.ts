import { type Booking, type Staff, approveBooking, requestBooking } from '@workation/api/bookings';
import { recordDeposit } from '@workation/api/payments';
import type { Cast } from './cast';
import type { Story } from './timeline';

const MINUTES_TO_ANSWER = 25;
const MINUTES_TO_PAY = 40;

export interface Trip {
  memberId: number;
  /** The start of the package's name. */
  place: string;
  /** Days from today to check-in. */
  from: number;
  nights: number;
  headcount?: number;
  /** How many ask for the subsidy. */
  participants?: number;
  arrivalTime?: string;
  note?: string;
  askedAt: Date;
}

/** Enough of the cheapest room, and for everyone the first office pass and the first meal. */
async function usualOptions({ services }: Cast, packageId: number, headcount: number) {
  const options = await services.db
    .selectFrom('businesses')
    .innerJoin('options', 'options.businessId', 'businesses.id')
    .distinctOn('category')
    .select(['options.id', 'capacity'])
    .where('packageId', '=', packageId)
    .where('category', '!=', 'ACTIVITY')
    .orderBy('category')
    .orderBy('options.id')
    .execute();
  return {
    optionId: options.map(({ id }) => id),
    optionQuantity: options.map(({ capacity }) => Math.ceil(headcount / (capacity ?? 1))),
  };
}

export const hostOf = ({ hostId }: Booking): Staff => ({ id: hostId, role: 'HOST' });

export async function* requested(cast: Cast, trip: Trip): Story<Booking> {
  const { services, time } = cast;
  const { memberId, place, from, nights, askedAt, headcount = 2, participants = 0, ...told } = trip;
  yield askedAt;
  const packageId = cast.place(place).id;
  const form = {
    ...told,
    ...(await usualOptions(cast, packageId, headcount)),
    startDate: time.day(from),
    endDate: time.day(from + nights),
    headcount,
    participants,
    employerRegion: '서울',
    privacy: 'on',
    proxy: 'on',
  } as const;
  const { booking } = await services.db
    .transaction()
    .execute((trx) => requestBooking(services, trx, { memberId, packageId, form }));
  return booking;
}

export async function* approved(cast: Cast, trip: Trip): Story<Booking> {
  const { services, time } = cast;
  const booking = yield* requested(cast, trip);
  if (booking.isInstant) return booking;
  yield time.minutesLater(MINUTES_TO_ANSWER);
  const decision = { staff: hostOf(booking), bookingId: booking.id };
  await services.db.transaction().execute((trx) => approveBooking(services, trx, decision));
  return booking;
}

/** A deposit that only the host has seen waits for an operator's check. */
export async function* paid(cast: Cast, trip: Trip, isChecked = true): Story<Booking> {
  const { services, time, operatorId } = cast;
  const booking = yield* approved(cast, trip);
  if (!booking.isInstant) yield time.minutesLater(MINUTES_TO_PAY);
  const staff: Staff = isChecked ? { id: operatorId, role: 'OPERATOR' } : hostOf(booking);
  const deposit = { staff, bookingId: booking.id, amount: booking.totalPrice };
  await services.db.transaction().execute((trx) => recordDeposit(services, trx, deposit));
  return booking;
}
