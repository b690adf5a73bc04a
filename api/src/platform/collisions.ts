import pRetry from 'p-retry';

export const DEADLOCK = '40P01';
export const LOCK_TIMEOUT = '55P03';
/** A newer version has added a column under a prepared `select *`. */
export const PLAN_CHANGED = '0A000';

const BRIEFLY = { retries: 5, minTimeout: 10, randomize: true };

/** Whether PostgreSQL gave `error` one of these codes. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((Object(error) as { code?: string }).code ?? '');
}

/** For a transaction or a lone statement: PostgreSQL has undone it whole, through no fault of its own. */
export function retryCollisions<Result>(work: () => Promise<Result>): Promise<Result> {
  return pRetry(work, {
    ...BRIEFLY,
    shouldRetry: ({ error }) => hasCode(error, DEADLOCK, PLAN_CHANGED),
  });
}
