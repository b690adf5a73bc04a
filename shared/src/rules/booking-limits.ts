export const MAX_OPTION_QUANTITY = 999;
export const MAX_BOOKING_OPTIONS = 50;
export const MAX_REASON_LENGTH = 500;

/** Stored with each consent. Change it whenever the confirmation page's wording changes. */
export const BOOKING_CONSENT_VERSION = '2026-12-27';
