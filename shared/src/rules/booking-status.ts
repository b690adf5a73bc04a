import { type Day, addDays, startOfDayInSeoul } from './dates';

/** Every status, and the statuses that it may leave to. */
export const BOOKING_MOVES = {
  승인대기: ['결제대기', '반려', '취소', '만료'],
  결제대기: ['결제완료', '취소', '만료'],
  결제완료: ['이용완료', '환불대기', '취소'],
  환불대기: ['환불'],
  이용완료: [],
  반려: [],
  취소: [],
  만료: [],
  환불: [],
} as const;

export type BookingStatus = keyof typeof BOOKING_MOVES;

/** The only ways back, taken when the deposit that paid for a booking is struck out. */
export const STRIKE_MOVES: Partial<Record<string, BookingStatus>> = {
  결제완료: '결제대기',
  환불대기: '취소',
};

export const BOOKING_STATUSES = Object.keys(BOOKING_MOVES) as BookingStatus[];

/** Statuses that expire at a deadline. */
export const WAITING_STATUSES: readonly BookingStatus[] = ['승인대기', '결제대기'];

/** Statuses in which the booking's rooms count against the stock. */
export const HOLDING_STATUSES: readonly BookingStatus[] = [
  ...WAITING_STATUSES,
  '결제완료',
  '이용완료',
];

export function isHolding(status: string): boolean {
  return HOLDING_STATUSES.some((holding) => holding === status);
}

export const WAIT_HOURS = 24;
export const INSTANT_HOLD_MINUTES = 30;
const HOUR_MS = 3_600_000;

/** `from` is any text, since a newer server may know more statuses. */
export function mayMove(from: string, to: BookingStatus): boolean {
  const allowed: readonly string[] = BOOKING_MOVES[from as BookingStatus] ?? [];
  return allowed.includes(to);
}

/** A wait lasts 24 hours, or until the end of the check-in day if that is sooner. */
export function waitDeadline(now: Date, checkIn: Day): Date {
  const endOfCheckInDay = startOfDayInSeoul(addDays(checkIn, 1));
  return new Date(Math.min(now.getTime() + WAIT_HOURS * HOUR_MS, endOfCheckInDay.getTime()));
}

/** An instant booking is held for half an hour, and never for longer than any other. */
export function instantDeadline(now: Date, checkIn: Day): Date {
  const held = now.getTime() + INSTANT_HOLD_MINUTES * 60_000;
  return new Date(Math.min(held, waitDeadline(now, checkIn).getTime()));
}

const TONES: Record<string, 'success' | 'danger' | 'warning'> = {
  결제완료: 'success',
  취소: 'danger',
  환불: 'danger',
  반려: 'warning',
};

/** The colour of a status's badge: green, red, orange, or grey for anything else. */
export function statusTone(status: string): 'success' | 'danger' | 'warning' | 'neutral' {
  return TONES[status] ?? 'neutral';
}
