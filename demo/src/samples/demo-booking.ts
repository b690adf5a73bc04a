import {
  type Booking,
  type BookingRecord,
  type Offer,
  type Staff,
  SYSTEM,
  approveBooking,
  cancelAsGuest,
  findBooking,
  lockBooking,
  moveBooking,
  readOffer,
  readRecord,
  rejectBooking,
  requestBooking,
} from '@workation/api/bookings';
import { markRefundSent, recordDeposit } from '@workation/api/payments';
import type { Services, Trx } from '@workation/api/platform';
import type { BookingForm } from '@workation/shared/contracts/bookings';
import type { BookingStatus } from '@workation/shared/rules/booking-status';
import { type Day, addDays, dayInSeoul, startOfDayInSeoul } from '@workation/shared/rules/dates';
import { samplePackageId } from './sample-packages';

const USUAL_NOTICE_DAYS = 14;

export interface DemoBooking {
  memberId: number;
  status: BookingStatus;
  /** Defaults to the newest sample. */
  packageId?: number;
  /** Defaults to two weeks ahead, or to two weeks ago for 이용완료. It may lie in the past. */
  startDate?: Day;
  nights?: number;
  headcount?: number;
  /** Defaults to enough of the cheapest room, and one option of each other kind for everyone. */
  options?: { optionId: number; quantity: number }[];
  /** Further fields of the request, such as those about the subsidy. */
  form?: Partial<BookingForm>;
}

type Step = (services: Services, trx: Trx, booking: Booking, staff: Staff) => Promise<unknown>;

const approve: Step = (services, trx, { id }, staff) =>
  approveBooking(services, trx, { staff, bookingId: id });
const reject: Step = (services, trx, { id }, staff) =>
  rejectBooking(services, trx, {
    staff,
    bookingId: id,
    reason: '해당 기간에 시설 점검이 있습니다.',
  });
const pay: Step = (services, trx, { id, totalPrice }, staff) =>
  recordDeposit(services, trx, { staff, bookingId: id, amount: totalPrice });
const cancel: Step = (services, trx, { id, memberId }) =>
  cancelAsGuest(services, trx, { memberId, bookingId: id });
const refund: Step = async (services, trx, booking, staff) => {
  const owed = trx.selectFrom('refunds').select('id').where('bookingId', '=', booking.id);
  await markRefundSent(services, trx, { staff, ...(await owed.executeTakeFirstOrThrow()) });
};
const endAs =
  (to: BookingStatus): Step =>
  async (services, trx, { id }) =>
    moveBooking(services, trx, await lockBooking(trx, id), { to, by: SYSTEM });
const finish: Step = (services, trx, booking, staff) =>
  endAs('이용완료')(quietlyOn(services, addDays(booking.endDate, 1)), trx, booking, staff);

const STEPS: Record<BookingStatus, Step[]> = {
  승인대기: [],
  결제대기: [approve],
  결제완료: [approve, pay],
  이용완료: [approve, pay, finish],
  환불대기: [approve, pay, cancel],
  환불: [approve, pay, cancel, refund],
  반려: [reject],
  취소: [cancel],
  만료: [endAs('만료')],
};

/** The same services with no mail and no limits, and with the clock stopped on `day` if one is given. */
function quietlyOn(services: Services, day?: Day): Services {
  const jobs = { ...services.jobs, send: async (): Promise<void> => undefined };
  const settings = { ...services.settings, RATE_LIMIT: 'off' as const };
  if (!day) return { ...services, jobs, settings };
  const now = (): Date => startOfDayInSeoul(day);
  return { ...services, jobs, settings, clock: { now, today: () => dayInSeoul(now()) } };
}

function usualOptions({ options }: Offer, headcount: number): NonNullable<DemoBooking['options']> {
  const dearestFirst = options.toSorted((a, b) => b.price - a.price);
  const cheapestOfEachKind = new Map(
    dearestFirst.map((option) => [option.productCategory, option]),
  );
  return [...cheapestOfEachKind.values()].map(({ optionId, capacity }) => ({
    optionId,
    quantity: Math.ceil(headcount / (capacity ?? 1)),
  }));
}

/** Takes a booking to `status` by the real moves, so that its rooms, money and history all agree. */
export async function demoBooking(services: Services, wanted: DemoBooking): Promise<BookingRecord> {
  const { memberId, status, nights = 2, headcount = 2 } = wanted;
  const today = services.clock.today();
  const usualStart = addDays(today, status === '이용완료' ? -USUAL_NOTICE_DAYS : USUAL_NOTICE_DAYS);
  const startDate = wanted.startDate ?? usualStart;
  const then = quietlyOn(
    services,
    startDate < today ? addDays(startDate, -USUAL_NOTICE_DAYS) : undefined,
  );

  const packageId = wanted.packageId ?? (await samplePackageId(services.db));
  const offer = await readOffer(services.db, packageId);
  const options = wanted.options ?? usualOptions(offer, headcount);
  const form: BookingForm = {
    startDate,
    endDate: addDays(startDate, nights),
    headcount,
    optionId: options.map(({ optionId }) => optionId),
    optionQuantity: options.map(({ quantity }) => quantity),
    privacy: 'on',
    proxy: 'on',
    ...wanted.form,
  };
  const { booking } = await then.db
    .transaction()
    .execute((trx) => requestBooking(then, trx, { memberId, packageId, form }));
  const host: Staff = { id: offer.hostId, role: 'HOST' };
  for (const step of STEPS[status]) {
    await then.db.transaction().execute((trx) => step(then, trx, booking, host));
  }
  return readRecord(services.db, await findBooking(services.db, booking.id));
}
