import { formatDeadline } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import type { Services, Trx } from '../platform';
import { describeArrival } from './arrival-text';
import { describeContact } from './contact';
import type { Move } from './move-booking';
import {
  type Extras,
  type Wording,
  describeRefundSent,
  howToPay,
  tellGuest,
  tellHost,
  titleByPhone,
} from './notifications';
import type { Booking } from './tables';

const PAID: Extras['message'] = { template: 'paid', variables: {} };

function aboutStrike({ totalPrice }: Booking, { to, reason }: Move): Wording {
  return [
    '입금 기록을 바로잡았습니다',
    `이 예약의 ${formatWon(totalPrice)} 입금은 잘못 기록된 것이어서 지웠습니다.`,
    reason && `사유: ${reason}`,
    to === '결제대기'
      ? '예약은 다시 결제를 기다리며, 결제가 확인될 때까지 QR 패스를 쓸 수 없습니다.'
      : '예약은 취소된 그대로이고, 환불할 금액은 없습니다.',
  ];
}

function forGuest(services: Services, booking: Booking, move: Move): Wording | null {
  const { to, reason } = move;
  if (move.isStrike) {
    return [
      ...aboutStrike(booking, move),
      ...(to === '결제대기' ? howToPay(services, booking) : []),
      '이미 입금하셨다면 다시 보내지 말고 1:1 문의로 알려 주세요.',
    ];
  }
  const why = reason && `사유: ${reason}`;
  const refund = booking.refundAmount ?? 0;
  const cancelled = move.event ? `예약이 ${move.event}로 처리되었습니다` : '예약이 취소되었습니다';
  switch (to) {
    case '결제대기':
      return booking.totalPrice > 0
        ? ['예약이 승인되었습니다', ...howToPay(services, booking)]
        : null;
    case '결제완료':
      return ['결제가 완료되어 예약이 확정되었습니다', '현장에서 예약 QR을 보여 주세요.'];
    case '반려':
      return ['예약이 반려되었습니다', why];
    case '만료':
      return ['예약이 만료되었습니다', why];
    case '취소':
      return [cancelled, why];
    case '환불대기':
      return [cancelled, why, `${formatWon(refund)}을 환불해 드립니다.`];
    case '환불':
      return ['환불이 완료되었습니다', describeRefundSent(move.sent ?? refund, move.paidTo)];
    default:
      return null;
  }
}

/** A host hears of the moves that change who is coming, unless they made them. */
function forHost(booking: Booking, move: Move): Wording | null {
  const { to, by, reason } = move;
  if (by.id === booking.hostId) return null;
  if (move.isStrike) return aboutStrike(booking, move);
  if (to === '결제완료') return ['예약이 확정되었습니다', '결제가 완료되었습니다.'];
  if (to !== '취소' && to !== '환불대기') return null;
  return ['예약이 취소되었습니다', `${by.kind}가 취소했습니다.`, reason && `사유: ${reason}`];
}

/** Nobody's phone is told of their own cancellation, or of money going back. */
function guestsPhone(
  { memberId, deadline, totalPrice }: Booking,
  { to, by, isStrike }: Move,
  title: string,
): Extras {
  if (to === '결제대기' && deadline && !isStrike) {
    const variables = { 기한: formatDeadline(deadline), 금액: formatWon(totalPrice) };
    return { message: { template: 'approved', variables } };
  }
  return to === '환불' || by.id === memberId ? {} : titleByPhone(title);
}

export async function announceMove(
  services: Services,
  trx: Trx,
  booking: Booking,
  move: Move,
): Promise<void> {
  const isPaid = move.to === '결제완료';
  const guest = forGuest(services, booking, move);
  if (guest) {
    const extras = isPaid
      ? { details: (await describeArrival(services, trx, booking)).full, message: PAID }
      : guestsPhone(booking, move, guest[0]);
    await tellGuest(services, trx, booking, guest, extras);
  }
  const host = forHost(booking, move);
  if (host) {
    const extras = isPaid
      ? { details: describeContact(booking).join('\n'), message: PAID }
      : titleByPhone(host[0]);
    await tellHost(services, trx, booking, host, extras);
  }
}
