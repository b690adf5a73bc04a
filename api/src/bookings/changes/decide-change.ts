import { waitDeadline } from '@workation/shared/rules/booking-status';
import { formatDeadline } from '@workation/shared/rules/dates';
import { type Services, type Trx, Refusal } from '../../platform';
import { type Staff, staffActor } from '../actor';
import { recordMove } from '../booking-record';
import { decide } from '../console/decisions';
import { howToPay, tellGuest, titleByPhone } from '../notifications';
import type { Booking, Change } from '../tables';
import { findChange } from './change-record';
import { completeChange } from './complete-change';
import { assertOpen, endChange } from './end-change';
import { whyItLapses } from './obstacles';

export interface ChangeDecision {
  staff: Staff;
  id: number;
  reason?: string;
}

/** Runs `apply` under the booking's lock, on a change that still waits for its answer. */
async function answer(
  services: Services,
  trx: Trx,
  { id, ...decision }: ChangeDecision,
  action: string,
  apply: (booking: Booking, change: Change) => Promise<void>,
): Promise<void> {
  const { bookingId } = await findChange(trx, id);
  await decide(services, trx, { ...decision, bookingId }, action, async (booking) => {
    const change = await findChange(trx, id);
    assertOpen(change);
    if (change.status !== '승인대기') {
      throw new Refusal('CHANGE-0006', '이미 승인한 변경 요청입니다.', { status: change.status });
    }
    await apply(booking, change);
    return change.plan.differences.join(', ');
  });
}

export function approveChange(
  services: Services,
  trx: Trx,
  decision: ChangeDecision,
): Promise<void> {
  const by = staffActor(decision.staff);
  return answer(services, trx, decision, '예약 변경 승인', async (booking, change) => {
    const why = await whyItLapses(services, trx, booking, change);
    if (why) throw new Refusal('CHANGE-0006', `이 변경 요청은 승인할 수 없습니다. ${why}`);
    const { due, differences } = change.plan;
    if (due <= 0) return completeChange(services, trx, booking, change, by);

    const now = services.clock.now();
    const deadline = waitDeadline(now, change.lastDay);
    await trx
      .updateTable('bookingChanges')
      .set({ status: '결제대기', deadline })
      .where('id', '=', change.id)
      .execute();
    await recordMove(trx, booking, { by, event: '변경 승인' }, now);
    await tellGuest(
      services,
      trx,
      booking,
      [
        '예약 변경이 승인되었습니다',
        ...differences,
        '차액을 결제하면 변경이 확정됩니다.',
        ...howToPay(services, { id: booking.id, totalPrice: due, deadline }),
      ],
      titleByPhone(`예약 변경이 승인되었습니다. ${formatDeadline(deadline)} 차액을 결제해 주세요`),
    );
  });
}

export function rejectChange(
  services: Services,
  trx: Trx,
  decision: ChangeDecision,
): Promise<void> {
  const ending = { to: '반려', by: staffActor(decision.staff), reason: decision.reason } as const;
  return answer(services, trx, decision, '예약 변경 반려', (booking, change) =>
    endChange(services, trx, { booking, change }, ending),
  );
}
