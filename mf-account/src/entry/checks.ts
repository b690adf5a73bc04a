import {
  ACCOUNT_MESSAGES,
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
} from '@workation/shared/rules/account';
import { isEmail } from '@workation/shared/rules/email';

export const ALL_REQUIRED = '모든 항목을 입력해 주세요.';

// These run on each keystroke, so an empty field is not yet a mistake.

export function emailProblem(email: string): string | null {
  return email && !isEmail(email) ? ACCOUNT_MESSAGES.email : null;
}

export function passwordProblem(password: string): string | null {
  if (password.length > MAX_PASSWORD_LENGTH) return ACCOUNT_MESSAGES.longPassword;
  return password && password.length < MIN_PASSWORD_LENGTH ? ACCOUNT_MESSAGES.shortPassword : null;
}
