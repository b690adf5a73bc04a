import type { Day } from '@workation/shared/rules/dates';
import type { Db, Services, Trx } from '../platform';
import type { Actor } from './actor';
import { findOpenChange } from './changes/change-record';
import { completeChange } from './changes/complete-change';
import { whyItLapses } from './changes/obstacles';
import { isOverdue, moveBooking } from './move-booking';
import type { Booking, Change } from './tables';

/** Money that is waited for: the booking's total, or the difference of its approved change. */
export interface Due {
  amount: number;
  deadline: Date;
  /** The deadline cannot be extended past this day. */
  lastDay: Day;
  change?: Change;
}

export async function readDue(services: Services, db: Db, booking: Booking): Promise<Due | null> {
  const { status, deadline, totalPrice, startDate, endDate } = booking;
  if (status === '결제대기' && deadline && !isOverdue(booking, services.clock.now())) {
    // Only a booking whose deposit was struck out has a pass, and its stay may have begun.
    return { amount: totalPrice, deadline, lastDay: booking.qrCode ? endDate : startDate };
  }
  const change = status === '결제완료' ? await findOpenChange(db, booking.id) : undefined;
  if (change?.status !== '결제대기' || !change.deadline) return null;
  if (await whyItLapses(services, db, booking, change)) return null;
  return { amount: change.plan.due, deadline: change.deadline, lastDay: change.lastDay, change };
}

/** Gives a locked booking what it was waiting to be paid for. */
export async function settleDue(
  services: Services,
  trx: Trx,
  booking: Booking,
  { change, by }: Pick<Due, 'change'> & { by: Actor },
): Promise<void> {
  if (change) await completeChange(services, trx, booking, change, by);
  else await moveBooking(services, trx, booking, { to: '결제완료', by });
}
