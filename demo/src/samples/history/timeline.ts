import type { Clock } from '@workation/api/platform';
import { type Day, addDays, dayInSeoul } from '@workation/shared/rules/dates';

/** Things that someone did. It yields each instant that it waits for. */
export type Story<Result = unknown> = AsyncGenerator<Date, Result>;

/** Plays stories side by side, so that records are numbered in the order in which they happened. */
export interface Timeline {
  /** Stands at the instant that is being played, and at the present once all are done. */
  clock: Clock;
  /** The day this many days from the present's. */
  day(offset: number): Day;
  /** That day's `HH:mm` in Seoul. An instant that is still to come is played at the present. */
  at(offset: number, time: string): Date;
  minutesAgo(minutes: number): Date;
  minutesLater(minutes: number): Date;
  play(stories: Story[]): Promise<void>;
}

const MINUTE_MS = 60_000;

export function createTimeline(present: Date): Timeline {
  let now = 0;
  const day = (offset: number): Day => addDays(dayInSeoul(present), offset);
  return {
    clock: { now: () => new Date(now), today: () => dayInSeoul(new Date(now)) },
    day,
    at: (offset, time) => new Date(`${day(offset)}T${time}:00+09:00`),
    minutesAgo: (minutes) => new Date(present.getTime() - minutes * MINUTE_MS),
    minutesLater: (minutes) => new Date(now + minutes * MINUTE_MS),
    async play(stories) {
      const waiting = stories.map((story) => ({ story, until: now }));
      for (let turn = waiting.shift(); turn; turn = waiting.shift()) {
        now = Math.max(now, turn.until);
        const { done, value } = await turn.story.next();
        if (!done) waiting.push({ ...turn, until: Math.min(value.getTime(), present.getTime()) });
        waiting.sort((a, b) => a.until - b.until);
      }
      now = present.getTime();
    },
  };
}
