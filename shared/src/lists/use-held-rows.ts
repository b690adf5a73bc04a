import { useLocation } from '@workation/shared/host';
import { useState } from 'react';
import { ApiError } from '../client';
import type { Tone } from '../ui/badge';
import { useTapGuard } from './use-tap-guard';

export interface Outcome<Row> {
  /** Stands where the row's buttons were: `승인 완료`. */
  label: string;
  tone?: Tone;
  /** The row as it is now, where the reply says. */
  row?: Row;
}

export interface HeldRows<Row> {
  /** The server's rows, with each handled one still in its place. */
  rows: Row[];
  /** Holds the row from the press on, and settles as `work` does. */
  handle(row: Row, work: () => Promise<Outcome<Row>>): Promise<void>;
  /** Nothing while the row can be acted on, or can be again. */
  outcomeOf(row: Row): Outcome<Row> | undefined;
}

interface Hold<Row> {
  pressed: Row;
  place: number;
  outcome?: Outcome<Row>;
}

const OVERTAKEN = { label: '이미 처리됨', tone: 'neutral' } as const;
const GONE_STATUSES = [404, 409];

const byId = (row: object): unknown => (row as { id?: unknown }).id;

/**
 * Keeps a row that was acted on where it is, so that the next one never slides under the finger.
 * Rows are let go at the next navigation, which a change of filter or page is.
 */
export function useHeldRows<Row extends object>(
  listed: readonly Row[] = [],
  keyOf: (row: Row) => unknown = byId,
): HeldRows<Row> {
  const { key: visit } = useLocation();
  const guardTap = useTapGuard();
  const [kept, setKept] = useState({ visit, holds: new Map<unknown, Hold<Row>>() });

  const current = new Map(listed.map((row) => [keyOf(row), row]));
  // A list that still has the row, changed, is the better witness.
  const isRelisted = (key: unknown, { pressed }: Hold<Row>): boolean =>
    current.has(key) && JSON.stringify(current.get(key)) !== JSON.stringify(pressed);
  const held = new Map(
    kept.visit === visit ? [...kept.holds].filter((entry) => !isRelisted(...entry)) : [],
  );
  if (kept.visit !== visit || held.size < kept.holds.size) setKept({ visit, holds: held });

  const rows = listed.filter((row) => !held.has(keyOf(row)));
  for (const { pressed, place, outcome } of [...held.values()].sort((a, b) => a.place - b.place)) {
    rows.splice(place, 0, outcome?.row ?? pressed);
  }

  async function handle(pressed: Row, work: () => Promise<Outcome<Row>>): Promise<void> {
    const key = keyOf(pressed);
    const place = rows.findIndex((row) => keyOf(row) === key);
    const hold = (outcome?: Outcome<Row>): void =>
      setKept((now) =>
        now.visit === visit
          ? { visit, holds: new Map(now.holds).set(key, { pressed, place, outcome }) }
          : now,
      );
    // A dialog that closes uncovers whichever row lies beneath its button.
    guardTap();
    hold();
    try {
      hold(await work());
    } catch (error) {
      // After a lost reply the row keeps its buttons, and pressing again learns the result.
      if (error instanceof ApiError && GONE_STATUSES.includes(error.status)) hold(OVERTAKEN);
      throw error;
    }
  }

  function outcomeOf(row: Row): Outcome<Row> | undefined {
    const outcome = held.get(keyOf(row))?.outcome;
    return outcome === OVERTAKEN && current.has(keyOf(row)) ? undefined : outcome;
  }

  return { rows, handle, outcomeOf };
}
