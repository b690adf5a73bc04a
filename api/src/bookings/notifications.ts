import { waitDeadline } from '@workation/shared/rules/booking-status';
import { formatDay, formatInstant } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { type Notification, notify } from '../members';
import type { Services, Trx } from '../platform';
import type { Move } from './move-booking';
import type { Booking } from './tables';
import { depositorName, transferAccount } from './transfer-account';

type Wording = [title: string, ...sentences: (string | false | null | undefined)[]];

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

function howToPay({ settings }: Services, { id, totalPrice, deadline }: Booking): Wording {
  const account = transferAccount(settings);
  return [
    '예약이 승인되었습니다',
    deadline && `${formatInstant(deadline)}까지 ${formatWon(totalPrice)}을 결제해 주세요.`,
    account && `입금 계좌: ${account.bank} ${account.accountNo} (예금주 ${account.holder})`,
    account && `입금자명: ${depositorName(id)}`,
  ];
}

function forGuest(services: Services, booking: Booking, { to, reason }: Move): Wording | null {
  const why = reason && `사유: ${reason}`;
  const refund = formatWon(booking.refundAmount ?? 0);
  switch (to) {
    case '결제대기':
      return booking.totalPrice > 0 ? howToPay(services, booking) : null;
    case '결제완료':
      return ['결제가 완료되어 예약이 확정되었습니다', '현장에서 예약 QR을 보여 주세요.'];
    case '반려':
      return ['예약이 반려되었습니다', why];
    case '만료':
      return ['예약이 만료되었습니다', why];
    case '취소':
      return ['예약이 취소되었습니다', why];
    case '환불대기':
      return ['예약이 취소되었습니다', why, `${refund}을 환불해 드립니다.`];
    case '환불':
      return ['환불이 완료되었습니다', `${refund}을 돌려드렸습니다.`];
    default:
      return null;
  }
}

/** A host hears of the moves that change who is coming, unless they made them. */
function forHost(booking: Booking, { to, by, reason }: Move): Wording | null {
  if (by.id === booking.hostId) return null;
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

export async function announceMove(
  services: Services,
  trx: Trx,
  booking: Booking,
  move: Move,
): Promise<void> {
  const guest = forGuest(services, booking, move);
  const host = forHost(booking, move);
  if (guest) await tellGuest(services, trx, booking, guest);
  if (host) await notify(services, trx, compose(booking, 'host', host));
}

/** An unannounced request may have moved on since, so its first deadline is worked out again. */
export function requestNotifications(
  booking: Booking,
  whyNoSubsidy?: string | null,
): Notification[] {
  const until = formatInstant(waitDeadline(booking.createdAt, booking.startDate));
  return [
    compose(booking, 'guest', [
      '예약 요청이 접수되었습니다',
      `호스트가 ${until}까지 답변합니다.`,
      whyNoSubsidy && `이 예약에는 지원금이 없습니다. ${whyNoSubsidy}`,
    ]),
    compose(booking, 'host', ['새 예약 요청이 있습니다', `${until}까지 승인하거나 반려해 주세요.`]),
  ];
}
