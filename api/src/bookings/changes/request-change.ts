import type { WantedStay } from '@workation/shared/contracts/bookings';
import { waitDeadline } from '@workation/shared/rules/booking-status';
import { type Day, formatDeadline } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { holdNights } from '../../catalog';
import { readMember } from '../../members';
import { type Services, type Trx, Refusal } from '../../platform';
import { recordMove } from '../booking-record';
import { lockBooking } from '../lock-booking';
import { tellGuest, tellHost } from '../notifications';
import { asGuest } from '../ownership';
import type { Booking } from '../tables';
import type { ChangePlan } from './change-plan';
import { nightsApart } from './differences';
import { planChange } from './plan-change';

export interface ChangeRequest extends WantedStay {
  memberId: number;
  bookingId: number;
  expectedTotal?: number;
  expectedDue?: number;
  expectedSubsidy?: number;
}

function describeMoney({ total, fee, due }: ChangePlan): string {
  return [
    `변경 후 총 금액 ${formatWon(total)}`,
    fee > 0 && `변경 수수료 ${formatWon(fee)}`,
    due > 0 && `추가 결제 ${formatWon(due)}`,
    due < 0 && `차액 환불 ${formatWon(-due)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function assertAsSeen(plan: ChangePlan, request: ChangeRequest): void {
  const { total, due, subsidy } = plan;
  const { expectedTotal = total, expectedDue = due, expectedSubsidy = 0 } = request;
  if (expectedTotal !== total || expectedDue !== due) {
    const message = `그사이 금액이 바뀌었습니다(${describeMoney(plan)}). 확인 후 다시 요청해 주세요.`;
    throw new Refusal('BOOKING-0016', message, { total, due });
  }
  const amount = subsidy?.after ?? 0;
  if (amount < expectedSubsidy) throw new Refusal('SUBSIDY-0003', undefined, { amount });
}

/** The first night that it adds or drops, and at the latest the check-out day. */
function lastDayOf(booking: Booking, plan: ChangePlan): Day {
  const rooms = [...plan.addedRooms, ...plan.droppedRooms].map(({ night }) => night);
  return [...nightsApart(booking, plan), ...rooms].reduce(
    (first, night) => (night < first ? night : first),
    booking.endDate,
  );
}

/** The old stay and its pass stand until the change takes effect. Gives the change's id. */
export async function requestChange(
  services: Services,
  trx: Trx,
  request: ChangeRequest,
): Promise<number> {
  const { memberId, bookingId } = request;
  const now = services.clock.now();
  const booking = asGuest(await lockBooking(trx, bookingId), memberId);
  const plan = await planChange(services, trx, booking, request);
  assertAsSeen(plan, request);
  if (plan.due > 0 && (await readMember(trx, memberId)).suspendedAt) {
    throw new Refusal(
      'MEMBER-0006',
      '이용이 정지된 계정은 금액이 늘어나는 변경을 요청할 수 없습니다.',
    );
  }
  await holdNights(trx, plan.addedRooms);

  const lastDay = lastDayOf(booking, plan);
  const deadline = waitDeadline(now, lastDay);
  const { id } = await trx
    .insertInto('bookingChanges')
    .values({
      bookingId,
      status: '승인대기',
      plan: JSON.stringify(plan),
      lastDay,
      deadline,
      createdAt: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  const what = [...plan.differences, describeMoney(plan)];
  const by = { id: memberId, kind: '예약자' } as const;
  await recordMove(trx, booking, { by, event: '변경 요청', reason: what.join('\n') }, now);
  const until = formatDeadline(deadline);
  await tellGuest(services, trx, booking, [
    '예약 변경 요청이 접수되었습니다',
    ...what,
    `호스트가 ${until} 답변합니다. 변경이 끝날 때까지는 지금 예약이 그대로입니다.`,
  ]);
  await tellHost(
    services,
    trx,
    booking,
    ['예약 변경 요청이 있습니다', ...what, `${until} 승인하거나 반려해 주세요.`],
    { message: { template: 'changeRequested', variables: { 기한: until } } },
  );
  return id;
}
