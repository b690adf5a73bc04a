import type { Day } from '@workation/shared/rules/dates';
import { MINUTE_MS, type OfficeScan, type Visit, isOpenAt, readVisits } from './visits';

export interface AttendanceDay {
  day: Day;
  /** Whole minutes of the clear, finished visits that began on this day. */
  minutes: number;
  /** A visit has no scan out that can be trusted. It counts for nothing until staff correct it. */
  missingOut: boolean;
  corrected: boolean;
  /** When the visit that is still going on began. */
  openSince: Date | null;
  /** What that visit would add if it ended now. */
  ongoingMinutes: number;
}

function minutesOf(visits: Visit[], now: Date): number {
  const elapsedMs = visits
    .filter(({ doubtful }) => !doubtful)
    .reduce((sum, { since, until }) => sum + (until ?? now).getTime() - since.getTime(), 0);
  return Math.max(0, Math.floor(elapsedMs / MINUTE_MS));
}

/** One person's days with a visit, in order. */
export function sumOfficeHours(scans: readonly OfficeScan[], now: Date): AttendanceDay[] {
  const { visits } = readVisits(scans);
  const open = isOpenAt(visits.at(-1), now) ? visits.at(-1) : undefined;
  return [...new Set(visits.map(({ day }) => day))].map((day) => {
    const ofDay = visits.filter((visit) => visit.day === day);
    const finished = ofDay.filter(({ until }) => until !== null);
    const ongoing = ofDay.filter((visit) => visit === open);
    return {
      day,
      minutes: minutesOf(finished, now),
      missingOut: ofDay.some((visit) => visit.doubtful || (!visit.until && visit !== open)),
      corrected: ofDay.some(({ corrected }) => corrected),
      openSince: ongoing[0]?.since ?? null,
      ongoingMinutes: minutesOf(ongoing, now),
    };
  });
}
