import { z } from 'zod';
import {
  ACCOUNT_MESSAGES,
  MAX_NAME_LENGTH,
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
} from '../../rules/account';
import type { RateLimit } from '../define';
import { requiredText } from '../fields';

const MAX_TOKEN_LENGTH = 200;

/** Limits count by address, so they leave room for a whole office behind one. */
export const SENDS_MAIL: RateLimit = { max: 100, windowSeconds: 600 };
export const CHECKS_SECRET: RateLimit = { max: 120, windowSeconds: 60 };

export const personName = requiredText('이름', MAX_NAME_LENGTH, '이름을 입력해 주세요.').overwrite(
  (name) => name.replace(/\s+/g, ' '),
);

export const currentPassword = z
  .string({ error: 'AUTH-0002' })
  .min(1, 'AUTH-0002')
  .max(MAX_PASSWORD_LENGTH, ACCOUNT_MESSAGES.longPassword);

export const newPassword = currentPassword.min(MIN_PASSWORD_LENGTH, ACCOUNT_MESSAGES.shortPassword);

/** The page to reach after logging in. One that is not of this site is ignored, not refused. */
export const destination = z.string({ error: '돌아갈 주소가 올바르지 않습니다.' }).optional();

/** The secret in a mailed link. */
export function linkToken(error: string) {
  return z.string({ error }).min(1, error).max(MAX_TOKEN_LENGTH, error);
}
