import { Refusal } from '@workation/api/platform';
import type { ErrorCode } from '@workation/shared/errors';

/** The API answers in Korean, and the command prints `details.english`. */
export function refusal(
  code: ErrorCode,
  korean: string,
  english: string,
  details?: object,
): Refusal {
  return new Refusal(code, korean, { ...details, english });
}
