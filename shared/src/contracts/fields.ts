import { z } from 'zod';
import { isDay } from '../rules/dates';
import { cleanText } from '../rules/text';

export const MAX_INTEGER = 2_147_483_647;
const MAX_PAGE = 100_000;

/** A whole number, given as a number or as the plain digits of a query string or form. */
export function wholeNumber(min: number, max: number, error: string) {
  const digits = z
    .string()
    .trim()
    .regex(/^\d{1,15}$/, error)
    .transform(Number);
  return z
    .union([z.number(), digits], { error })
    .pipe(z.number().int(error).min(min, error).max(max, error));
}

export const id = wholeNumber(1, MAX_INTEGER, '번호가 올바르지 않습니다.');

export const idParams = z.object({ id });

/** A calendar day, `YYYY-MM-DD`. */
export const day = z.string({ error: 'COMMON-0010' }).refine(isDay, 'COMMON-0010');

const BAD_TIME = '시각을 HH:MM 형식으로 입력해 주세요.';

/** A time of day in Seoul, `HH:MM`. */
export const timeOfDay = z.string(BAD_TIME).regex(/^([01]\d|2[0-3]):[0-5]\d$/, BAD_TIME);

/** An instant, as ISO 8601 text. */
export const instant = z.iso.datetime({ offset: true });

export const won = z.number().int();

/** Typed text: trimmed, composed (NFC) and free of control characters. Empty is allowed. */
export function optionalText(label: string, maxLength: number, error?: string) {
  return z
    .string({ error: error ?? `${label} 항목은 글자로 입력해 주세요.` })
    .overwrite(cleanText)
    .max(maxLength, `${label} 항목은 ${maxLength}자까지 입력할 수 있습니다.`);
}

/** An empty form field means "none". */
export function blankOr<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess(
    (value: z.input<Schema> | string | null) =>
      typeof value === 'string' && !value.trim() ? null : value,
    schema.nullable(),
  );
}

export function requiredText(
  label: string,
  maxLength: number,
  whenEmpty = `${label} 항목을 입력해 주세요.`,
) {
  return optionalText(label, maxLength, whenEmpty).min(1, whenEmpty);
}

/** A box that must be ticked: `on` from an HTML form, or `true`. */
export function consent(error: string) {
  return z.literal(['on', 'true', true], { error });
}

/** A form field that may repeat; forms send a single value bare. */
export function repeated<Item extends z.ZodType>(item: Item, maxCount: number) {
  return z
    .preprocess(
      (value: z.input<Item>[]) => [value].flat(),
      z.array(item).max(maxCount, `한 번에 ${maxCount}개까지 보낼 수 있습니다.`),
    )
    .default([]);
}

/** Pages count from 0. */
export function pageQuery(defaultSize: number, maxSize: number) {
  return {
    page: wholeNumber(0, MAX_PAGE, '페이지 번호가 올바르지 않습니다.').default(0),
    size: wholeNumber(1, maxSize, `한 페이지는 1~${maxSize}건까지 볼 수 있습니다.`).default(
      defaultSize,
    ),
  };
}

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({ content: z.array(item), last: z.boolean(), totalElements: z.number().int() });
}

/** The headers of an operation that says `once`. */
export const idempotencyHeaders = z.object({
  'idempotency-key': optionalText('Idempotency-Key', 300).optional(),
});

/** The `version` of the record that an edit was made from. Left out, the edit is not checked. */
export const seenVersion = wholeNumber(0, MAX_INTEGER, '버전이 올바르지 않습니다.').optional();

export const messageReply = z.object({ message: z.string() });
