import { formatDeadline } from '@workation/shared/rules/dates';
import { type Services, type Trx, Refusal } from '../platform';
import { recordMove } from './booking-record';
import { readDue } from './due';
import { transferDeadline } from './instant-hold';
import { extendDeadline } from './marks';
import { howToPay, tellGuest, tellHost } from './notifications';
import type { Booking } from './tables';
import { transferAccount } from './transfer-account';

/** A transfer takes a person to confirm it, which half an hour is too short for. `booking` is locked. */
export async function chooseTransfer(
  services: Services,
  trx: Trx,
  booking: Booking,
): Promise<void> {
  if (!transferAccount(services.settings)) throw new Refusal('BOOKING-0028');
  if (!(await readDue(services, trx, booking))) {
    throw ['결제대기', '만료'].includes(booking.status)
      ? new Refusal('BOOKING-0019', '결제 기한이 지난 예약입니다. 다시 예약해 주세요.')
      : new Refusal('BOOKING-0018', `'${booking.status}' 상태인 예약이라 결제할 금액이 없습니다.`);
  }
  const deadline = transferDeadline(booking);
  if (!deadline) return;

  await extendDeadline(trx, booking.id, deadline);
  const by = { id: booking.memberId, kind: '예약자' } as const;
  await recordMove(trx, booking, { by, event: '계좌이체 선택' }, services.clock.now());
  await tellGuest(services, trx, booking, [
    '입금 계좌를 안내해 드립니다',
    ...howToPay(services, { ...booking, deadline }),
  ]);
  await tellHost(services, trx, booking, [
    '바로 예약이 입금을 기다립니다',
    `예약자가 계좌이체를 골라 ${formatDeadline(deadline)} 객실을 잡아 둡니다.`,
  ]);
}
