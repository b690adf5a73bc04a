import { digitsOf, groupDigits, isWrittenNumber } from './digits';

export const MAX_PHONE_DIGITS = 11;

const COUNTRY_CODE = /^(?:00)?820?(?=[1-9])/;
const NATIONWIDE_PREFIX = /^1[568]/;
const PHONE = /^(?:010\d{8}|02\d{7,8}|0(?:1[1-9]|[3-8]\d)\d{7,8}|1[568]\d{6})$/;

/** The digits as dialled inside Korea: `+82 10-1234-5678` gives `01012345678`. */
export function normalizePhone(typed: string): string {
  return digitsOf(typed).replace(COUNTRY_CODE, '0');
}

export function isPhone(typed: string): boolean {
  return isWrittenNumber(typed) && PHONE.test(normalizePhone(typed));
}

/** `010-1234-5678`, `011-123-4567`, `02-123-4567` or `1588-1234`, whole or half typed. */
export function formatPhone(digits: string): string {
  if (NATIONWIDE_PREFIX.test(digits)) return groupDigits(digits, [4]);
  const prefix = digits.startsWith('02') ? 2 : 3;
  const hasLongMiddle = digits.startsWith('010') || digits.length - prefix >= 8;
  return groupDigits(digits, [prefix, hasLongMiddle ? 4 : 3]);
}
