import { formatWon } from '@workation/shared/rules/price';
import { type Services, type Trx, Refusal } from '../../platform';
import { staffActor } from '../actor';
import { recordMove } from '../booking-record';
import { moneyKept } from '../money';
import { tellGuest, tellHost } from '../notifications';
import type { Booking } from '../tables';
import { type Decision, assertStakesSeen } from './decisions';

export interface Goodwill extends Decision {
  amount: number;
  borneBy: 'HOST' | 'OPERATOR';
}

/** Lowers what a locked booking keeps. The caller has the ledger follow. */
export async function grantGoodwill(
  services: Services,
  trx: Trx,
  booking: Booking,
  { staff, amount, borneBy, reason, version }: Goodwill,
): Promise<Booking> {
  if (borneBy === 'OPERATOR' && staff.role !== 'OPERATOR') {
    throw new Refusal('COMMON-0003', '운영자가 부담하는 환불은 운영자만 할 수 있습니다.');
  }
  const left = moneyKept(booking);
  const effect = `남은 결제 금액은 ${formatWon(left)}입니다.`;
  await assertStakesSeen(services, trx, booking, { version, effect });
  if (amount > left) {
    const message = `${effect} 그보다 많이 환불할 수 없습니다.`;
    throw new Refusal('PAYMENT-0011', message, { field: 'amount', left });
  }

  const granted = await trx
    .updateTable('bookings')
    .set({
      goodwill: booking.goodwill + amount,
      operatorBorne: booking.operatorBorne + (borneBy === 'OPERATOR' ? amount : 0),
    })
    .where('id', '=', booking.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const won = formatWon(amount);
  const move = { by: staffActor(staff), event: '부분 환불', reason: `${won} · ${reason}` };
  await recordMove(trx, granted, move, services.clock.now());
  await tellGuest(services, trx, granted, [`${won}을 환불해 드립니다`, `사유: ${reason}`]);
  if (borneBy === 'HOST' && staff.id !== booking.hostId) {
    const effect = `운영자가 ${won}을 환불했고, 이 금액은 정산에서 빠집니다.`;
    await tellHost(services, trx, granted, [
      '호스트 부담 환불이 있습니다',
      effect,
      `사유: ${reason}`,
    ]);
  }
  return granted;
}
