import { type Day, dayInSeoul } from '@workation/shared/rules/dates';

export const MINUTE_MS = 60_000;

export interface OfficeScan {
  div: 'I' | 'O';
  scannedAt: Date;
  correctionReason: string | null;
}

export interface AttendanceDay {
  day: Day;
  /** Whole minutes of finished visits. A visit with no scan out counts for nothing. */
  minutes: number;
  /** The day has ended with a scan in that no scan out followed. */
  missingOut: boolean;
  corrected: boolean;
  /** When the unfinished visit began. */
  openSince: Date | null;
}

function sumDay(day: Day, scans: OfficeScan[], today: Day): AttendanceDay {
  let elapsedMs = 0;
  let openSince: Date | null = null;
  for (const { div, scannedAt } of scans) {
    if (div === 'I') {
      openSince ??= scannedAt;
    } else if (openSince) {
      elapsedMs += scannedAt.getTime() - openSince.getTime();
      openSince = null;
    }
  }
  return {
    day,
    minutes: Math.floor(elapsedMs / MINUTE_MS),
    missingOut: openSince !== null && day < today,
    corrected: scans.some((scan) => scan.correctionReason !== null),
    openSince,
  };
}

/** One person's days in order. A visit never runs past midnight in Seoul. */
export function sumOfficeHours(scans: readonly OfficeScan[], today: Day): AttendanceDay[] {
  const byDay = new Map<Day, OfficeScan[]>();
  for (const scan of scans.toSorted((a, b) => a.scannedAt.getTime() - b.scannedAt.getTime())) {
    const day = dayInSeoul(scan.scannedAt);
    byDay.set(day, [...(byDay.get(day) ?? []), scan]);
  }
  return [...byDay].map(([day, ofDay]) => sumDay(day, ofDay, today));
}
