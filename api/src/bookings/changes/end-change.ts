import { releaseRooms } from '../../catalog';
import { type Services, type Trx, Refusal } from '../../platform';
import type { Actor } from '../actor';
import { recordMove } from '../booking-record';
import { tellGuest, tellHost, titleByPhone } from '../notifications';
import type { Booking, Change } from '../tables';
import { closeChange } from './change-record';

interface Ending {
  to: '반려' | '철회' | '만료';
  by: Actor;
  reason?: string;
}

export function assertOpen({ status, deadline }: Change): void {
  if (deadline) return;
  throw new Refusal('CHANGE-0006', `이미 ${status}된 변경 요청입니다.`, { status });
}

/** Drops a locked booking's open change, and frees the rooms that it held. */
export async function endChange(
  services: Services,
  trx: Trx,
  { booking, change }: { booking: Booking; change: Change },
  { to, by, reason }: Ending,
): Promise<void> {
  assertOpen(change);
  await closeChange(trx, change, to);
  await releaseRooms(trx, change.plan.addedRooms);
  await recordMove(trx, booking, { by, event: `변경 ${to}`, reason }, services.clock.now());

  const title = `예약 변경 요청이 ${to}되었습니다`;
  const sentences = [reason && `사유: ${reason}`, '예약은 변경 전 그대로입니다.'];
  if (by.id !== booking.memberId)
    await tellGuest(services, trx, booking, [title, ...sentences], titleByPhone(title));
  if (by.id !== booking.hostId) await tellHost(services, trx, booking, [title, ...sentences]);
}
