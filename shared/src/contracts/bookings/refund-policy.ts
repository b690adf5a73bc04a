import { z } from 'zod';
import { isDay } from '../../rules/dates';
import { NIGHT_KIND_LABELS, type NightKind, type RefundTier } from '../../rules/refund';
import { defineContract } from '../define';
import { day, requiredText, wholeNumber } from '../fields';

const LEAP_YEAR = 2028;
const KINDS = Object.keys(NIGHT_KIND_LABELS) as NightKind[];

const percent = wholeNumber(0, 100, '공제율은 0~100 사이의 정수로 입력해 주세요.');
const dayOfYear = z
  .string()
  .trim()
  .refine((text) => isDay(`${LEAP_YEAR}-${text}`), '성수기는 07-15처럼 월-일로 입력해 주세요.');

const eachFollows =
  (test: (earlier: RefundTier, later: RefundTier) => boolean) => (tiers: RefundTier[]) =>
    tiers.every((tier, index) => {
      const earlier = tiers[index - 1];
      return !earlier || test(earlier, tier);
    });

const tiers = z
  .array(
    z.object({
      daysBefore: wholeNumber(0, 365, '남은 일수는 0~365 사이의 정수로 입력해 주세요.'),
      peakWeekday: percent,
      peakWeekend: percent,
      offPeakWeekday: percent,
      offPeakWeekend: percent,
    }),
  )
  .max(20, '공제 구간은 20개까지 둘 수 있습니다.')
  .refine((list) => list.at(-1)?.daysBefore === 0, '마지막 구간은 당일(0일 전)이어야 합니다.')
  .refine(
    eachFollows((earlier, later) => earlier.daysBefore > later.daysBefore),
    '공제 구간은 남은 일수가 많은 것부터, 겹치지 않게 입력해 주세요.',
  )
  .refine(
    eachFollows((earlier, later) => KINDS.every((kind) => earlier[kind] <= later[kind])),
    '체크인이 가까워질수록 공제율이 낮아질 수는 없습니다.',
  );

const refundPolicy = z.object({
  /** The version that was read; saving over a newer one is refused. */
  version: wholeNumber(0, 1_000_000, '버전이 올바르지 않습니다.'),
  graceHours: wholeNumber(0, 720, '무료 취소 시간은 0~720 사이의 정수로 입력해 주세요.'),
  tiers,
  peakSeasons: z
    .array(z.object({ from: dayOfYear, to: dayOfYear }))
    .max(20, '성수기는 20개까지 둘 수 있습니다.'),
  holidays: z
    .array(z.object({ day, name: requiredText('공휴일 이름', 50) }))
    .max(300, '공휴일은 300개까지 둘 수 있습니다.'),
});

export type VersionedRefundPolicy = z.output<typeof refundPolicy>;

export const refundPolicyContract = defineContract({
  'GET /api/refund-rules': {
    summary: 'The refund rules that a booking made now would keep, with the holidays to come',
    access: 'public',
    reply: refundPolicy.omit({ version: true }),
  },
  'GET /api/console/refund-rules': {
    summary: 'The refund table, peak seasons and holidays',
    access: ['OPERATOR'],
    reply: refundPolicy,
  },
  'PUT /api/console/refund-rules': {
    summary: 'Change the refund rules for new bookings',
    access: ['OPERATOR'],
    once: true,
    body: refundPolicy,
    reply: refundPolicy,
  },
});
