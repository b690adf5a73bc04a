import { type Trip, approved, paid, requested } from './booking-steps';
import type { Cast } from './cast';
import type { Story } from './timeline';

async function* checkedIn(cast: Cast, trip: Trip): Story<void> {
  const { stage, time } = cast;
  const { id, hostId, memberId } = yield* paid(cast, trip);
  yield time.at(trip.from, '15:20');
  const guest = stage.as(memberId);
  const code = (await guest('GET /api/booking/{id}', { params: { id } })).qrCode ?? '';
  const { bookingOptions } = await guest('GET /api/qr', { query: { code } });
  const room = bookingOptions.find(({ productCategory }) => productCategory === 'ACCOMMODATION');
  const body = { code, bookingOptionId: room?.id, div: 'I' } as const;
  await stage.as(hostId)('POST /api/console/checkins', { body });
}

async function* wantingAnotherNight(cast: Cast, trip: Trip): Story<void> {
  const { id, memberId, startDate, headcount } = yield* paid(cast, trip);
  yield cast.time.minutesAgo(70);
  const [guest, params] = [cast.stage.as(memberId), { id }];
  const { lines } = await guest('GET /api/booking/{id}', { params });
  const options = lines.map(({ optionId, quantity }) => ({ id: optionId, quantity }));
  const endDate = cast.time.day(trip.from + trip.nights + 1);
  const body = { startDate, endDate, headcount, options };
  await guest('POST /api/booking/{id}/changes', { params, body });
}

/** Guests who leave, stay and arrive today, and those who wait for a host's answer. */
export function hostsDay(cast: Cast): Story[] {
  const { time } = cast;
  const trip = (nth: number, place: string, from: number, more: Partial<Trip> = {}): Trip => ({
    memberId: cast.guest(nth),
    place,
    from,
    nights: 3,
    askedAt: time.at(-7 - nth, '17:05'),
    ...more,
  });
  const asked = (minutes: number): Partial<Trip> => ({ askedAt: time.minutesAgo(minutes) });
  return [
    checkedIn(cast, trip(0, '여수', -3)),
    checkedIn(cast, trip(1, '부산 브릿지', -1, { headcount: 6 })),
    paid(cast, trip(2, '평창', 0, { arrivalTime: '15:00', note: '모니터 자리를 부탁드립니다.' })),
    paid(cast, trip(3, '속초', 0, { arrivalTime: '21:30', note: '막차로 늦게 도착합니다.' })),
    wantingAnotherNight(cast, trip(4, '통영', 11)),
    approved(cast, trip(5, '단양', 17, asked(300))),
    requested(cast, trip(6, '대천', 8, { ...asked(200), headcount: 8, note: '팀 워크숍입니다.' })),
    requested(cast, trip(9, '전주', 22, asked(15))),
    requested(cast, trip(10, '군산', 15, asked(110))),
  ];
}
