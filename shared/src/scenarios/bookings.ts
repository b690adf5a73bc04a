import { hasErrorCode } from '../client/api-error';
import type { BookingChange, BookingDetail } from '../contracts/bookings/replies';
import type { BookingStatus } from '../rules/booking-status';
import { type Day, addDays, nightsOf } from '../rules/dates';
import { leaveRooms, packagesOfHost } from './packages';
import type { Api, Stage } from './stage';

const NOTICE_DAYS = 14;
/** Longer than a host has to answer. */
const UNANSWERED_DAYS = 3;

export interface WantedBooking {
  packageId: number;
  status: BookingStatus;
  /** Defaults to the scenario's own member. */
  memberId?: number;
  /** Defaults to two weeks ahead, or to two weeks ago for 이용완료. It may lie in the past. */
  startDate?: Day;
  nights?: number;
  headcount?: number;
}

type Step = (
  cast: { guest: Api; staff: Api; operator: Api },
  booking: BookingDetail,
) => Promise<unknown>;

const approve: Step = async ({ staff }, { id, isInstant }) =>
  isInstant || staff('POST /api/console/bookings/{id}/approve', { params: { id } });
const reject: Step = ({ staff }, { id }) =>
  staff('POST /api/console/bookings/{id}/reject', {
    params: { id },
    body: { reason: '해당 기간에 시설 점검이 있습니다.' },
  });
const pay: Step = ({ operator }, { id, totalPrice: amount }) =>
  operator('POST /api/console/bookings/{id}/deposit', { params: { id }, body: { amount } });
const cancel: Step = ({ guest }, { id }) =>
  guest('POST /api/booking/{id}/cancel', { params: { id } });
const refund: Step = async ({ guest, operator }, { id }) => {
  const body = { bank: '가상은행', accountNo: '000000000000', holder: '검수 회원' };
  const { refunds } = await guest('PUT /api/booking/{id}/refund-account', { params: { id }, body });
  for (const owed of refunds) {
    await operator('POST /api/console/refunds/{id}/complete', { params: { id: owed.id } });
  }
};

/** Time alone does the rest for 이용완료 and 만료. */
const STEPS: Record<BookingStatus, Step[]> = {
  승인대기: [],
  결제대기: [approve],
  결제완료: [approve, pay],
  이용완료: [approve, pay],
  환불대기: [approve, pay, cancel],
  환불: [approve, pay, cancel, refund],
  반려: [reject],
  취소: [cancel],
  만료: [],
};

/** Enough of the cheapest room, and the cheapest option of each other kind for everyone. */
async function usualOptions({ as }: Stage, packageId: number, headcount: number) {
  const detail = await as('anonymous')('GET /api/package/{packageId}', { params: { packageId } });
  const options = [[detail.accommodation], [detail.office], detail.restaurants, detail.activities]
    .map((kind) => kind.flatMap((business) => business?.options ?? []))
    .flatMap((kind) => kind.toSorted((a, b) => a.price - b.price).slice(0, 1));
  return {
    optionId: options.map(({ id }) => id),
    optionQuantity: options.map(({ capacity }) => Math.ceil(headcount / (capacity ?? 1))),
  };
}

function timeOfRequest(stage: Stage, status: BookingStatus, startDate: Day): Stage {
  if (startDate < stage.today) return stage.at(addDays(startDate, -NOTICE_DAYS));
  return status === '만료' ? stage.at(addDays(stage.today, -UNANSWERED_DAYS)) : stage;
}

/** Takes a booking to `status` by the calls that its guest and host would make. */
export async function book(stage: Stage, wanted: WantedBooking): Promise<BookingDetail> {
  const { packageId, status, memberId = stage.memberId, nights = 2, headcount = 2 } = wanted;
  const usualStart = addDays(stage.today, status === '이용완료' ? -NOTICE_DAYS : NOTICE_DAYS);
  const { startDate = usualStart } = wanted;
  const endDate = addDays(startDate, nights);
  const then = timeOfRequest(stage, status, startDate);
  const guest = then.as(memberId);

  const options = await usualOptions(stage, packageId, headcount);
  const form = { startDate, endDate, headcount, ...options, privacy: 'on', proxy: 'on' } as const;
  const request = () => guest('POST /api/booking/{packageId}', { params: { packageId }, form });
  const booking = await request().catch(async (error: unknown) => {
    // Earlier stagings of the same scenario have taken the rooms.
    if (!hasErrorCode(error, 'PACKAGE-0002')) throw error;
    await leaveRooms(then, packageId, nightsOf(startDate, endDate), headcount);
    return request();
  });

  const isHosts = (await packagesOfHost(stage)).some(({ id }) => id === packageId);
  const operator = then.as('operator');
  const cast = { guest, operator, staff: isHosts ? then.as('host') : operator };
  for (const step of STEPS[status]) await step(cast, booking);
  if (status === '이용완료' || status === '만료') await stage.catchUp();
  return stage.as(memberId)('GET /api/booking/{id}', { params: { id: booking.id } });
}

/** Asks to stay one more night, which the host has then still to answer. */
export async function askToExtend(stage: Stage, booking: BookingDetail): Promise<BookingChange> {
  const { id, packageRespDto, startDate, endDate, headcount, lines } = booking;
  const options = lines.map(({ optionId, quantity }) => ({ id: optionId, quantity }));
  await leaveRooms(stage, packageRespDto.id, [endDate], headcount + 1);
  const body = { startDate, endDate: addDays(endDate, 1), headcount, options };
  return stage.member('POST /api/booking/{id}/changes', { params: { id }, body });
}

/** The booker's own place on a subsidised booking, with the pass that records their office hours. */
export async function ownSeat(
  stage: Stage,
  bookingId: number,
): Promise<{ id: number; code: string }> {
  const stays = await stage.member('GET /api/subsidy/mine');
  const id = stays.find(({ stay }) => stay.bookingId === bookingId)?.participantId ?? 0;
  const { passCode } = await stage.member('GET /api/subsidy/participations/{id}', {
    params: { id },
  });
  return { id, code: passCode ?? '' };
}

/** Scans a personal pass in at 09:00 and, unless the holder forgets, out at 14:00. */
export async function workDay(
  stage: Stage,
  code: string,
  day: Day,
  scansOut = true,
): Promise<void> {
  const scan = (time: string, div: 'I' | 'O') =>
    stage.at(day, time).as('operator')('POST /api/console/checkins', { body: { code, div } });
  await scan('09:00', 'I');
  if (scansOut) await scan('14:00', 'O');
}
