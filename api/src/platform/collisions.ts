import { setTimeout as sleep } from 'node:timers/promises';

export const DEADLOCK = '40P01';
export const LOCK_TIMEOUT = '55P03';
/** A newer version has added a column under a prepared `select *`. */
export const PLAN_CHANGED = '0A000';

const ATTEMPTS = 6;
const PAUSE_MS = 20;

/** Whether PostgreSQL gave `error` one of these codes. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((Object(error) as { code?: string }).code ?? '');
}

/** For a transaction or a lone statement: PostgreSQL has undone it whole, through no fault of its own. */
export async function retryCollisions<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (attempt === ATTEMPTS || !hasCode(error, DEADLOCK, PLAN_CHANGED)) throw error;
      await sleep(attempt * PAUSE_MS * Math.random());
    }
  }
}
