export const MAX_OPTION_QUANTITY = 999;
export const MAX_BOOKING_OPTIONS = 50;
export const MAX_REASON_LENGTH = 500;
export const MAX_GUEST_NOTE_LENGTH = 500;

/** Stored with each consent. Change it whenever the confirmation page's wording changes. */
export const BOOKING_CONSENT_VERSION = '2026-12-31';

/** What one member may hold before paying. */
export const BOOKING_LIMIT_LABELS = {
  bookings: '결제 전 예약 건수',
  perProgramme: '지원사업별 건수',
  roomNights: '객실 박수 합계',
} as const;
export const MAX_RAISED_LIMIT = 10_000_000;
