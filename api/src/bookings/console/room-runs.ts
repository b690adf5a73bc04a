import { type Day, addDays } from '@workation/shared/rules/dates';
import type { RoomNight } from '../../catalog';
import { unitsIn } from '../pricing/priced-line';

export interface RoomRun {
  startDate: Day;
  /** The day after its last night. */
  endDate: Day;
  quantity: number;
}

/** Joins nights in a row that have the same number of rooms. A night may be given more than once. */
export function runsOf(rooms: readonly Omit<RoomNight, 'optionId'>[]): RoomRun[] {
  const runs: RoomRun[] = [];
  for (const night of [...new Set(rooms.map((room) => room.night))].sort()) {
    const quantity = unitsIn(rooms.filter((room) => room.night === night));
    const endDate = addDays(night, 1);
    const last = runs.at(-1);
    if (last?.endDate === night && last.quantity === quantity) last.endDate = endDate;
    else runs.push({ startDate: night, endDate, quantity });
  }
  return runs;
}
