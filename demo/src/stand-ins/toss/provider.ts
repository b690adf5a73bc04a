import { randomUUID } from 'node:crypto';
import type { Answer, Entry, StandInPayment } from './books';

const SESSION_MS = 10 * 60_000;
const SEOUL_OFFSET_MS = 9 * 3_600_000;

/** An answer, and whether the network loses it. `hang` means that the request was never read. */
export type Outcome = (Answer & { isDropped?: boolean }) | 'hang';

type Fields = Record<string, unknown>;

export function tossTime(instant: Date): string {
  return new Date(instant.getTime() + SEOUL_OFFSET_MS).toISOString().replace(/\.\d+Z$/, '+09:00');
}

export function tossError(status: number, code: string, message: string): Answer {
  return { status, body: { code, message } };
}

const INTERNAL_ERROR = tossError(500, 'FAILED_INTERNAL_SYSTEM_PROCESSING', '내부 오류입니다.');
const INVALID_REQUEST = tossError(400, 'INVALID_REQUEST', '잘못된 요청입니다.');

const PASSING_ERRORS: Partial<Record<string, Answer>> = {
  busy: tossError(403, 'FORBIDDEN_CONSECUTIVE_REQUEST', '잠시 후 다시 요청해 주세요.'),
  bank: tossError(403, 'NOT_AVAILABLE_BANK', '은행 점검 시간입니다.'),
  key: tossError(400, 'INVALID_API_KEY', '시크릿 키를 확인할 수 없습니다.'),
};

function describe(payment: StandInPayment): Answer {
  const method = payment.approvedAt && '카드';
  const body = { ...payment, method, currency: 'KRW', isPartialCancelable: true, receipt: null };
  return { status: 200, body };
}

export function expireSession({ payment }: Entry, now: Date): void {
  const isStale = now.getTime() - Date.parse(payment.requestedAt) > SESSION_MS;
  if (payment.status === 'IN_PROGRESS' && isStale) payment.status = 'EXPIRED';
}

export function confirm(entry: Entry, { orderId, amount }: Fields, now: Date): Outcome {
  const { payment, onConfirm } = entry;
  if (orderId !== payment.orderId || amount !== payment.totalAmount) return INVALID_REQUEST;
  if (payment.status === 'EXPIRED') {
    return tossError(404, 'NOT_FOUND_PAYMENT_SESSION', '결제 시간이 만료되었습니다.');
  }
  if (payment.status !== 'IN_PROGRESS') {
    return tossError(400, 'ALREADY_PROCESSED_PAYMENT', '이미 처리된 결제입니다.');
  }
  const notNow = onConfirm === 'hang' ? onConfirm : PASSING_ERRORS[onConfirm];
  if (notNow) {
    entry.onConfirm = 'approve';
    return notNow;
  }
  if (onConfirm === 'decline') {
    payment.status = 'ABORTED';
    payment.failure = {
      code: 'REJECT_CARD_PAYMENT',
      message: '한도 초과 또는 잔액 부족으로 승인이 거절되었습니다.',
    };
    return { status: 403, body: payment.failure };
  }
  payment.status = 'DONE';
  payment.approvedAt = tossTime(now);
  return { ...describe(payment), isDropped: onConfirm !== 'approve' };
}

export function cancel(entry: Entry, fields: Fields, now: Date): Outcome {
  const { payment, onCancel } = entry;
  const { cancelReason, cancelAmount = payment.balanceAmount } = fields;
  if (!cancelReason || typeof cancelAmount !== 'number') return INVALID_REQUEST;
  if (payment.status === 'CANCELED') {
    return tossError(400, 'ALREADY_CANCELED_PAYMENT', '이미 취소된 결제입니다.');
  }
  if (!payment.approvedAt || onCancel === 'refuse') {
    return tossError(403, 'NOT_CANCELABLE_PAYMENT', '취소할 수 없는 결제입니다.');
  }
  if (cancelAmount <= 0 || cancelAmount > payment.balanceAmount) {
    return tossError(403, 'NOT_CANCELABLE_AMOUNT', '취소할 수 없는 금액입니다.');
  }
  const notNow = onCancel === 'fail' ? INTERNAL_ERROR : PASSING_ERRORS[onCancel];
  if (notNow) {
    entry.onCancel = 'accept';
    return notNow;
  }
  payment.balanceAmount -= cancelAmount;
  payment.status = payment.balanceAmount === 0 ? 'CANCELED' : 'PARTIAL_CANCELED';
  const made = { transactionKey: randomUUID(), canceledAt: tossTime(now), cancelStatus: 'DONE' };
  payment.cancels = [...(payment.cancels ?? []), { ...made, cancelAmount, cancelReason }];
  return { ...describe(payment), isDropped: onCancel === 'drop' };
}

/** The shop's staff, in Toss's own console, get through whatever the API would have met. */
export function cancelInConsole(entry: Entry, fields: Fields, now: Date): Outcome {
  const request = { cancelReason: '상점관리자에서 취소', ...fields };
  return cancel({ ...entry, onCancel: 'accept' }, request, now);
}

export function lookUp(entry: Entry): Outcome {
  if (entry.onConfirm !== 'vanish' || !entry.payment.approvedAt) return describe(entry.payment);
  entry.onConfirm = 'approve';
  return INTERNAL_ERROR;
}
