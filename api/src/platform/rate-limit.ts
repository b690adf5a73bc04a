import type { RateLimit } from '@workation/shared/contracts/define';
import { sql } from 'kysely';
import { Refusal } from './refusal';
import type { Services } from './services';

const CLOCK_SKEW_MS = 60_000;

export function describeWait(seconds: number): string {
  if (seconds > 90 * 60) return `${Math.ceil(seconds / 3600)}시간`;
  return seconds > 90 ? `${Math.ceil(seconds / 60)}분` : `${seconds}초`;
}

export function tooManyRequests(retryAfter: number): Refusal {
  const message = `요청이 너무 많습니다. ${describeWait(retryAfter)} 후에 다시 시도해 주세요.`;
  return new Refusal('COMMON-0005', message, { retryAfter });
}

/** Counts one use of `key` in the database, so that every process sees the same limit. */
export async function enforceRateLimit(
  { db, clock, settings }: Services,
  key: string,
  { max, windowSeconds }: RateLimit,
  refusal = tooManyRequests,
): Promise<void> {
  if (settings.RATE_LIMIT === 'off') return;
  const now = clock.now();
  const windowEnd = new Date(now.getTime() + windowSeconds * 1000);
  // A window that ends later than a new one would was opened before the clock moved back.
  const tooLate = new Date(windowEnd.getTime() + CLOCK_SKEW_MS);
  const isOver = sql`rate_limits.resets_at <= ${now} or rate_limits.resets_at > ${tooLate}`;
  const { uses, resetsAt } = await db
    .insertInto('rateLimits')
    .values({ key, uses: 1, resetsAt: windowEnd })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        uses: sql`case when ${isOver} then 1 else rate_limits.uses + 1 end`,
        resetsAt: sql`case when ${isOver} then excluded.resets_at else rate_limits.resets_at end`,
      }),
    )
    .returning(['uses', 'resetsAt'])
    .executeTakeFirstOrThrow();
  if (uses > max) throw refusal(Math.ceil((resetsAt.getTime() - now.getTime()) / 1000));
}

export async function forgetOldRateLimits({ db, clock }: Services): Promise<void> {
  await db.deleteFrom('rateLimits').where('resetsAt', '<', clock.now()).execute();
}
