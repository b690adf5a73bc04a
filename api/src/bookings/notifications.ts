import { INSTANT_HOLD_MINUTES, waitDeadline } from '@workation/shared/rules/booking-status';
import { formatDay, formatDeadline } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { type Notification, type PhoneMessage, notify } from '../members';
import type { Services, Trx } from '../platform';
import { describeContact } from './contact';
import type { Booking } from './tables';
import { depositorName, transferAccount } from './transfer-account';

type Sentence = string | false | null | undefined;
export type Wording = [title: string, ...sentences: Sentence[]];

/** What goes beyond the wording. A message is given the booking and its stay here. */
export interface Extras {
  details?: string;
  message?: PhoneMessage<'예약' | '일정' | '링크'>;
}

/** Tells a phone the title alone, and leaves the rest to the link. */
export const titleByPhone = (title: string): Extras => ({
  message: { template: 'updated', variables: { 내용: title } },
});

function compose(
  booking: Booking,
  reader: 'guest' | 'host',
  [title, ...rest]: Wording,
  { details, message }: Extras = {},
): Notification {
  const { id, packageName, startDate, endDate, headcount } = booking;
  const stay = `${formatDay(startDate)} ~ ${formatDay(endDate)}, ${headcount}명`;
  const which = `${packageName} (예약번호 ${id})`;
  const variables = { ...message?.variables, 예약: which, 일정: stay };
  return {
    memberId: reader === 'guest' ? booking.memberId : booking.hostId,
    topic: 'booking',
    title,
    body: [which, stay, '', ...rest.filter(Boolean)].join('\n').trim(),
    path: reader === 'guest' ? `/mypage/booking/${id}` : `/console/bookings/${id}`,
    details,
    message: message && ({ ...message, variables } as Notification['message']),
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

export function describeRefundSent(amount: number, paidTo?: string | null): string {
  return `${formatWon(amount)}을 ${paidTo ? `${paidTo} 계좌로 ` : ''}돌려드렸습니다.`;
}

export function tellGuest(
  services: Services,
  trx: Trx,
  booking: Booking,
  wording: Wording,
  extras?: Extras,
): Promise<void> {
  return notify(services, trx, compose(booking, 'guest', wording, extras));
}

export function tellHost(
  services: Services,
  trx: Trx,
  booking: Booking,
  wording: Wording,
  extras?: Extras,
): Promise<void> {
  return notify(services, trx, compose(booking, 'host', wording, extras));
}

function instantNotifications(booking: Booking, noSubsidy: Sentence): Notification[] {
  const until = booking.deadline && formatDeadline(booking.deadline);
  return [
    compose(booking, 'guest', [
      '객실을 잡아 두었습니다',
      `${until} ${formatWon(booking.totalPrice)}을 결제하면 예약이 확정됩니다.`,
      noSubsidy,
    ]),
    compose(booking, 'host', [
      '바로 예약이 들어왔습니다',
      `예약자가 ${INSTANT_HOLD_MINUTES}분 안에 결제하면 확정됩니다. 승인할 필요는 없습니다.`,
    ]),
  ];
}

/** An unannounced request may have moved on since, so its first deadline is worked out again. */
export function requestNotifications(
  booking: Booking,
  whyNoSubsidy?: string | null,
): Notification[] {
  const noSubsidy = whyNoSubsidy && `이 예약에는 지원금이 없습니다. ${whyNoSubsidy}`;
  if (booking.isInstant) return instantNotifications(booking, noSubsidy);
  const until = formatDeadline(waitDeadline(booking.createdAt, booking.startDate));
  return [
    compose(booking, 'guest', [
      '예약 요청이 접수되었습니다',
      `호스트가 ${until} 답변합니다.`,
      noSubsidy,
    ]),
    compose(booking, 'host', ['새 예약 요청이 있습니다', `${until} 승인하거나 반려해 주세요.`], {
      details: describeContact(booking).join('\n'),
      message: { template: 'requested', variables: { 기한: until } },
    }),
  ];
}
