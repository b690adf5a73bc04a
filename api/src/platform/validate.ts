import { isErrorCode } from '@workation/shared/errors';
import type { z } from 'zod';
import { Refusal } from './refusal';

/** Parses one part of a request, or refuses it with the first problem found. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;

  const { message = '', path = [] } = result.error.issues[0] ?? {};
  const field = path.join('.');
  if (isErrorCode(message)) throw new Refusal(message, undefined, { field });
  if (/[가-힣]/.test(message)) throw new Refusal('COMMON-0002', message, { field });
  if (!field) throw new Refusal('COMMON-0008');
  throw new Refusal('COMMON-0002', `${field} 값이 없거나 올바르지 않습니다.`, { field });
}
