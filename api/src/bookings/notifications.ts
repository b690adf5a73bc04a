import { waitDeadline } from '@workation/shared/rules/booking-status';
import { formatDay, formatDeadline } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { type Notification, notify } from '../members';
import type { Services, Trx } from '../platform';
import type { Move } from './move-booking';
import type { Booking } from './tables';
import { depositorName, transferAccount } from './transfer-account';

type Sentence = string | false | null | undefined;
type Wording = [title: string, ...sentences: Sentence[]];

function compose(
  booking: Booking,
  reader: 'guest' | 'host',
  [title, ...rest]: Wording,
): Notification {
  const { id, packageName, startDate, endDate, headcount } = booking;
  const stay = `${formatDay(startDate)} ~ ${formatDay(endDate)}, ${headcount}명`;
  return {
    memberId: reader === 'guest' ? booking.memberId : booking.hostId,
    topic: 'booking',
    title,
    body: [`${packageName} (예약번호 ${id})`, stay, '', ...rest.filter(Boolean)].join('\n').trim(),
    path: reader === 'guest' ? `/mypage/booking/${id}` : `/console/bookings/${id}`,
  };
}

export function howToPay(
  { settings }: Services,
  { id, totalPrice, deadline }: Pick<Booking, 'id' | 'totalPrice' | 'deadline'>,
): Sentence[] {
  const account = transferAccount(settings);
  return [
    deadline && `${formatDeadline(deadline)} ${formatWon(totalPrice)}을 결제해 주세요.`,
    account && `입금 계좌: ${account.bank} ${account.accountNo} (예금주 ${account.holder})`,
    account && `입금자명: ${depositorName(id)}`,
  ];
}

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

export function describeRefundSent(amount: number, paidTo?: string | null): string {
  return `${formatWon(amount)}을 ${paidTo ? `${paidTo} 계좌로 ` : ''}돌려드렸습니다.`;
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

export function tellGuest(
  services: Services,
  trx: Trx,
  booking: Booking,
  wording: Wording,
): Promise<void> {
  return notify(services, trx, compose(booking, 'guest', wording));
}

export function tellHost(
  services: Services,
  trx: Trx,
  booking: Booking,
  wording: Wording,
): Promise<void> {
  return notify(services, trx, compose(booking, 'host', wording));
}

export async function announceMove(
  services: Services,
  trx: Trx,
  booking: Booking,
  move: Move,
): Promise<void> {
  const guest = forGuest(services, booking, move);
  const host = forHost(booking, move);
  if (guest) await tellGuest(services, trx, booking, guest);
  if (host) await tellHost(services, trx, booking, host);
}

/** An unannounced request may have moved on since, so its first deadline is worked out again. */
export function requestNotifications(
  booking: Booking,
  whyNoSubsidy?: string | null,
): Notification[] {
  const until = formatDeadline(waitDeadline(booking.createdAt, booking.startDate));
  return [
    compose(booking, 'guest', [
      '예약 요청이 접수되었습니다',
      `호스트가 ${until} 답변합니다.`,
      whyNoSubsidy && `이 예약에는 지원금이 없습니다. ${whyNoSubsidy}`,
    ]),
    compose(booking, 'host', ['새 예약 요청이 있습니다', `${until} 승인하거나 반려해 주세요.`]),
  ];
}
