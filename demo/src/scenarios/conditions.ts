import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@workation/api/platform';

const SLOW_MS = 2500;
const LONG_TEXT = ` 바다가 보이는 창가 자리에서 오래 머무는 ${'아주긴글자'.repeat(12)}`;
const TYPED_FIELD = /^(name|title|composition|reason|company|address)$|(Name|Title|Content)$/;

/** A scenario that plays the typical data through a changed API. */
export interface Condition {
  name: string;
  label: string;
  before?(): Promise<void>;
  /** Changes a GET reply, within its contract. */
  reshape?(reply: unknown): unknown;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function emptied(reply: unknown): unknown {
  if (Array.isArray(reply)) return [];
  if (!isRecord(reply)) return reply;
  if (Array.isArray(reply.content)) return { ...reply, content: [], last: true, totalElements: 0 };
  return Object.fromEntries(
    Object.entries(reply).map(([key, value]) => [key, Array.isArray(value) ? [] : value]),
  );
}

function lengthened(value: unknown, key = ''): unknown {
  if (typeof value === 'string') return TYPED_FIELD.test(key) ? value + LONG_TEXT : value;
  if (Array.isArray(value)) return value.map((item) => lengthened(item));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name, lengthened(field, name)]),
  );
}

export const conditions: Condition[] = [
  { name: 'empty', label: '데이터 없음', reshape: emptied },
  { name: 'long-text', label: '긴 글', reshape: lengthened },
  { name: 'slow', label: '느린 응답', before: () => sleep(SLOW_MS) },
  {
    name: 'server-error',
    label: '서버 오류',
    before: () => Promise.reject(new Refusal('COMMON-0001')),
  },
];
