import { type Trip, approved, paid, requested } from './booking-steps';
import type { Cast } from './cast';
import { WITHOUT_OFFICE_HOURS, WITH_OFFICE_HOURS, claimed, subsidisedStay } from './claims';
import type { Story } from './timeline';

const WISHES = ['울릉도', '순천', '안동', '거제'];

async function* rejected(cast: Cast, trip: Trip): Story<void> {
  const { id, hostId } = yield* requested(cast, trip);
  yield cast.time.minutesLater(90);
  await cast.stage.as(hostId)('POST /api/console/bookings/{id}/reject', {
    params: { id },
    body: { reason: '그 주에는 객실 보수 공사가 있습니다. 다른 날짜로 다시 찾아 주세요.' },
  });
}

async function* cancelled(cast: Cast, booked: Story<{ id: number }>): Story<number> {
  const { id } = yield* booked;
  yield cast.time.minutesLater(180);
  await cast.stage.as(cast.memberId)('POST /api/booking/{id}/cancel', {
    params: { id },
    body: { reason: '팀 일정이 바뀌었습니다.' },
  });
  return id;
}

async function* owedRefund(cast: Cast, trip: Trip): Story<{ id: number }[]> {
  const id = yield* cancelled(cast, paid(cast, trip));
  const { refunds } = await cast.stage.as(cast.memberId)('PUT /api/booking/{id}/refund-account', {
    params: { id },
    body: { bank: '국민은행', accountNo: '000000000003', holder: '데모 회원' },
  });
  return refunds;
}

async function* refunded(cast: Cast, trip: Trip): Story<void> {
  const refunds = yield* owedRefund(cast, trip);
  yield cast.time.minutesLater(20 * 60);
  for (const { id } of refunds) {
    await cast.stage.as('operator')('POST /api/console/refunds/{id}/complete', { params: { id } });
  }
}

async function* wishes({ stage, time, memberId, place }: Cast): Story<void> {
  yield time.at(-6, '22:10');
  for (const name of WISHES) {
    const wish = { params: { packageId: place(name).id }, query: { wishlist: 'true' } } as const;
    await stage.as(memberId)('POST /api/wishlist/{packageId}', wish);
  }
}

/**
 * The demo member has a booking in every status. Only two are unpaid, neither under a programme, and
 * none is of the newest package of either kind, so that they can still book as a newcomer does.
 */
export function membersStories(cast: Cast): Story[] {
  const { time, memberId } = cast;
  const trip = (place: string, from: number, askedAt: Date): Trip => ({
    memberId,
    place,
    from,
    nights: 2,
    askedAt,
  });
  const arriving = { nights: 4, headcount: 1, participants: 1, arrivalTime: '16:00' };
  return [
    claimed(
      cast,
      { memberId, place: WITH_OFFICE_HOURS, from: -30 },
      { decision: 'approve' },
      { decision: 'pay' },
    ),
    refunded(cast, trip('군산', 45, time.at(-24, '11:05'))),
    rejected(cast, trip('안동', 19, time.at(-22, '15:40'))),
    // Nobody answers this one.
    requested(cast, trip('청주', 12, time.at(-20, '21:15'))),
    cancelled(cast, requested(cast, trip('홍대', 16, time.at(-18, '09:45')))),
    subsidisedStay(cast, { memberId, place: WITHOUT_OFFICE_HOURS, from: -4 }),
    paid(cast, { ...trip('경주', 0, time.at(-8, '10:20')), ...arriving }),
    paid(cast, trip('양양', 26, time.at(-3, '12:30'))),
    owedRefund(cast, trip('부산 영도', 33, time.at(-1, '10:10'))),
    approved(cast, trip('춘천', 55, time.minutesAgo(150))),
    requested(cast, trip('홍천', 68, time.minutesAgo(35))),
    wishes(cast),
  ];
}
