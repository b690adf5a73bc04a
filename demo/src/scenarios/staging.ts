import { AsyncLocalStorage } from 'node:async_hooks';
import { MESSAGE_QUEUE } from '@workation/api/members';
import { MAIL_QUEUE, type Mail, type Services } from '@workation/api/platform';
import { dayInSeoul } from '@workation/shared/rules/dates';
import { Mutex } from 'async-mutex';

/** How the server behaves for one call of a scenario, and for no other call at the same time. */
interface Staging {
  at: Date | undefined;
  /** Takes the call's mail in place of the queue. Without it, mail and phone messages go as usual. */
  outbox: Mail[] | undefined;
}

const calls = new AsyncLocalStorage<{ staging?: Staging }>();
const current = (): Staging | undefined => calls.getStore()?.staging;

/** A sweep between two steps of a booking that is staged in the past would expire it. */
const turns = new Mutex();

export const betweenScenarios = <Result>(work: () => Promise<Result>): Promise<Result> =>
  turns.runExclusive(work);

export async function staged<Result>(
  staging: Staging,
  call: () => Promise<Result>,
): Promise<Result> {
  const store: { staging?: Staging } = { staging };
  // A timer that the call starts inherits the store, and must not go on living in the past.
  return calls.run(store, call).finally(() => delete store.staging);
}

/** The same services, but that a staged call has its own time, keeps its mail, and meets no limit. */
export function stageable(services: Services): Services {
  const { clock, jobs, settings } = services;
  const now = (): Date => current()?.at ?? clock.now();
  return {
    ...services,
    clock: { ...clock, now, today: () => dayInSeoul(now()) },
    jobs: {
      ...jobs,
      async send(db, queue, ...data) {
        const outbox = current()?.outbox;
        if (outbox && queue === MAIL_QUEUE) outbox.push(...(data as Mail[]));
        else if (!outbox || queue !== MESSAGE_QUEUE) await jobs.send(db, queue, ...data);
      },
    },
    settings: {
      ...settings,
      get RATE_LIMIT() {
        return current() ? 'off' : settings.RATE_LIMIT;
      },
    },
  };
}
