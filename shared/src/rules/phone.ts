import { ACCOUNT_MESSAGES } from './account';
import { digitsOf, groupDigits, isWrittenNumber } from './digits';

/** In a member's profile. */
export const MAX_PHONE_DIGITS = 11;

export const PHONE_CODE_DIGITS = 6;
export const PHONE_CODE_MINUTES = 5;

const COUNTRY_CODE = /^(?:00)?820?(?=[1-9])/;
const MOBILE_PREFIX = /^01[016-9]/;
const NATIONWIDE_PREFIX = /^1[568]/;
/** The relay numbers that shops and hosts publish, such as 0507, which may have twelve digits. */
const RELAY_PREFIX = /^050/;
const PHONE = /^(?:010\d{8}|050\d{9}|02\d{7,8}|0(?:1[1-9]|[3-8]\d)\d{7,8}|1[568]\d{6})$/;

/** The digits as dialled inside Korea: `+82 10-1234-5678` gives `01012345678`. */
export function normalizePhone(typed: string): string {
  return digitsOf(typed).replace(COUNTRY_CODE, '0');
}

export function isPhone(typed: string): boolean {
  return isWrittenNumber(typed) && PHONE.test(normalizePhone(typed));
}

export function isMobile(typed: string): boolean {
  return isPhone(typed) && MOBILE_PREFIX.test(normalizePhone(typed));
}

/** For a field that may be left empty. */
export function mobileProblem(typed: string): string | null {
  return !typed.trim() || isMobile(typed) ? null : ACCOUNT_MESSAGES.mobile;
}

export function profilePhoneProblem(typed: string): string | null {
  if (!isPhone(typed)) return ACCOUNT_MESSAGES.phone;
  if (normalizePhone(typed).length <= MAX_PHONE_DIGITS) return null;
  return `전화번호는 ${MAX_PHONE_DIGITS}자리까지 등록할 수 있습니다. 안심번호 대신 휴대폰 번호를 입력해 주세요.`;
}

/** How many digits a field lets in. Cut short, a relay number would be someone else's. */
export function phoneDigitsFor(digits: string): number {
  return RELAY_PREFIX.test(digits) ? MAX_PHONE_DIGITS + 1 : MAX_PHONE_DIGITS;
}

/** `010-1234-5678`, `0507-1234-5678`, `011-123-4567`, `02-123-4567` or `1588-1234`, whole or half typed. */
export function formatPhone(digits: string): string {
  if (NATIONWIDE_PREFIX.test(digits)) return groupDigits(digits, [4]);
  const prefix = digits.startsWith('02') ? 2 : RELAY_PREFIX.test(digits) ? 4 : 3;
  const hasLongMiddle = digits.startsWith('010') || digits.length - prefix >= 8;
  return groupDigits(digits, [prefix, hasLongMiddle ? 4 : 3]);
}
