import type { Trx } from './database';

/** Each area adds the events that it emits, by module augmentation in its `events.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface EventMap {}

type Listener<Payload> = (trx: Trx, payload: Payload) => Promise<void>;

/**
 * Lets one area write its own tables inside another's transaction. Listeners run in turn, and one
 * that throws rolls the whole transaction back.
 */
export interface Events {
  on<Name extends keyof EventMap>(name: Name, listener: Listener<EventMap[Name]>): void;
  emit<Name extends keyof EventMap>(trx: Trx, name: Name, payload: EventMap[Name]): Promise<void>;
}

export function createEvents(): Events {
  const listeners = new Map<string, Listener<never>[]>();
  return {
    on(name, listener) {
      listeners.set(name, [...(listeners.get(name) ?? []), listener]);
    },
    async emit(trx, name, payload) {
      for (const listener of listeners.get(name) ?? []) await listener(trx, payload as never);
    },
  };
}
