import { z } from 'zod';
import { ACCOUNT_MESSAGES } from '../rules/account';
import {
  businessNumberProblem,
  isBusinessNumber,
  normalizeBusinessNumber,
} from '../rules/business-number';
import { isEmail, normalizeEmail } from '../rules/email';
import { isMobile, isPhone, normalizePhone, profilePhoneProblem } from '../rules/phone';

/** Parses to the trimmed, lower-case address. */
export function emailAddress(whenEmpty = 'AUTH-0001') {
  return z
    .string({ error: whenEmpty })
    .overwrite(normalizeEmail)
    .min(1, whenEmpty)
    .refine(isEmail, ACCOUNT_MESSAGES.email);
}

/** For finding an account, which may have been made under a looser rule than `emailAddress`. */
export const accountAddress = z
  .string({ error: 'AUTH-0001' })
  .overwrite(normalizeEmail)
  .min(1, 'AUTH-0001')
  .refine(
    (address) => isEmail(address.replace(/\.+/g, '.').replace(/^\.|\.$|\.(?=@)/g, '')),
    ACCOUNT_MESSAGES.email,
  );

/** Takes a number however it was written, and parses to its digits. */
export const phoneNumber = z
  .string({ error: ACCOUNT_MESSAGES.phone })
  .refine(isPhone, ACCOUNT_MESSAGES.phone)
  .overwrite(normalizePhone);

export const profilePhoneNumber = phoneNumber.refine((digits) => !profilePhoneProblem(digits), {
  error: ({ input }) => profilePhoneProblem(String(input)),
});

export const mobileNumber = z
  .string({ error: 'PHONE-0001' })
  .refine(isMobile, 'PHONE-0001')
  .overwrite(normalizePhone);

export const businessNumber = z
  .string({ error: ACCOUNT_MESSAGES.businessNumber })
  .refine(isBusinessNumber, { error: ({ input }) => businessNumberProblem(String(input)) })
  .overwrite(normalizeBusinessNumber);
