import { type Day, dayInSeoul } from '@workation/shared/rules/dates';

/** The only source of time. SQL never calls `now()`, so that demos and tests can move it. */
export interface Clock {
  now(): Date;
  /** Today in Seoul. */
  today(): Day;
}

export interface MovableClock extends Clock {
  /** Jumps to `instant` and keeps ticking from there; `null` returns to real time. */
  moveTo(instant: Date | null): void;
}

export function createClock(): MovableClock {
  let offsetMs = 0;
  const now = (): Date => new Date(Date.now() + offsetMs);
  return {
    now,
    today: () => dayInSeoul(now()),
    moveTo(instant) {
      offsetMs = instant ? instant.getTime() - Date.now() : 0;
    },
  };
}
