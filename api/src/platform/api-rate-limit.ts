import { enforceRateLimit, tooManyRequests } from './rate-limit';
import { Refusal } from './refusal';
import type { Services } from './services';

const WINDOW_SECONDS = 60;
/** Calls are reported to the database this many at a time, so that most cost no write. */
const CALLS_PER_REPORT = 20;

/** The limit on all of one client's API calls together. It throws once the client is over it. */
export function createApiRateLimit(services: Services): (client: string) => Promise<void> {
  const { settings, clock } = services;
  const max = Math.floor(settings.API_CALLS_PER_MINUTE / CALLS_PER_REPORT);
  const unreported = new Map<string, number>();
  const refusedUntil = new Map<string, number>();
  let minute = 0;

  async function report(client: string, now: number): Promise<void> {
    try {
      await enforceRateLimit(services, `api ${client}`, { max, windowSeconds: WINDOW_SECONDS });
    } catch (error) {
      const wait = error instanceof Refusal && error.details?.retryAfter;
      if (typeof wait === 'number') refusedUntil.set(client, now + wait);
      throw error;
    }
  }

  return async (client) => {
    if (settings.RATE_LIMIT === 'off') return;
    const now = Math.floor(clock.now().getTime() / 1000);
    // Tidying each minute bounds the memory, and follows a demo clock that has moved back.
    if (minute !== Math.floor(now / WINDOW_SECONDS)) {
      minute = Math.floor(now / WINDOW_SECONDS);
      unreported.clear();
      for (const [known, until] of refusedUntil) {
        if (until <= now || until > now + WINDOW_SECONDS) refusedUntil.delete(known);
      }
    }
    const wait = (refusedUntil.get(client) ?? now) - now;
    if (wait > 0) throw tooManyRequests(wait);

    const calls = ((unreported.get(client) ?? 0) + 1) % CALLS_PER_REPORT;
    unreported.set(client, calls);
    if (calls === 0) await report(client, now);
  };
}
