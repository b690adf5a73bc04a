import { z } from 'zod';
import { TRANSFER_LAYOUTS, type TransferLayout } from '../rules/banks';
import { MAX_PAID_AT_ONCE } from '../rules/settlement';
import { id, repeated, seenVersion } from './fields';

const NONE_CHOSEN = '지급할 항목을 하나 이상 골라 주세요.';

export const accountNumber = z
  .string('계좌번호를 입력해 주세요.')
  .overwrite((typed) => typed.normalize('NFKC').replace(/[\s.\p{Pd}]/gu, ''))
  .regex(/^\d{8,16}$/, '계좌번호는 숫자 8~16자리로 입력해 주세요.');

export const transferFileQuery = z.object({
  layout: z.enum(Object.keys(TRANSFER_LAYOUTS) as TransferLayout[], '은행 양식을 골라 주세요.'),
  id: repeated(id, MAX_PAID_AT_ONCE).refine((ids) => ids.length > 0, NONE_CHOSEN),
});

/** All are marked, or none. */
export const paidAtOnce = z.object({
  items: z
    .array(z.object({ id, version: seenVersion }, NONE_CHOSEN), NONE_CHOSEN)
    .min(1, NONE_CHOSEN)
    .max(MAX_PAID_AT_ONCE, `한 번에 ${MAX_PAID_AT_ONCE}건까지 처리할 수 있습니다.`)
    .refine(
      (items) => new Set(items.map((item) => item.id)).size === items.length,
      '같은 항목을 두 번 고를 수 없습니다.',
    ),
});

export type PaidItem = z.output<typeof paidAtOnce>['items'][number];
