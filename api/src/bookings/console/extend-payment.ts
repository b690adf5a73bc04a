import {
  type Day,
  addDays,
  formatDay,
  formatDeadline,
  startOfDayInSeoul,
} from '@workation/shared/rules/dates';
import { type Services, type Trx, Refusal } from '../../platform';
import { staffActor } from '../actor';
import { recordMove } from '../booking-record';
import { readDue } from '../due';
import { extendDeadline } from '../marks';
import { howToPay, tellGuest } from '../notifications';
import { type Decision, decide } from './decisions';

/** Gives the guest until the end of a day to pay what is due. */
export function extendPayment(
  services: Services,
  trx: Trx,
  decision: Decision & { until: Day },
): Promise<void> {
  return decide(services, trx, decision, '결제 기한 연장', async (booking) => {
    const due = await readDue(services, trx, booking);
    if (!due)
      throw new Refusal('BOOKING-0018', '결제를 기다리는 예약만 기한을 연장할 수 있습니다.');
    const refuse = (why: string): Refusal => new Refusal('BOOKING-0026', why, { field: 'until' });
    const deadline = startOfDayInSeoul(addDays(decision.until, 1));
    if (decision.until > due.lastDay) {
      throw refuse(`결제 기한은 ${formatDay(due.lastDay)}까지만 연장할 수 있습니다.`);
    }
    if (deadline <= due.deadline) {
      throw refuse(
        `지금 기한이 ${formatDeadline(due.deadline)}입니다. 더 늦은 날짜를 골라 주세요.`,
      );
    }

    await extendDeadline(trx, booking.id, deadline);
    const reason = `${formatDeadline(due.deadline)} → ${formatDeadline(deadline)}`;
    const move = { by: staffActor(decision.staff), event: '결제 기한 연장', reason };
    await recordMove(trx, booking, move, services.clock.now());
    await tellGuest(services, trx, booking, [
      '결제 기한이 연장되었습니다',
      ...howToPay(services, { id: booking.id, totalPrice: due.amount, deadline }),
    ]);
    return reason;
  });
}
