import { LONGEST_LATE_VISIT_HOURS } from '@workation/shared/rules/checkins';
import { type Day, addDays, dayInSeoul, startOfDayInSeoul } from '@workation/shared/rules/dates';

export const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** Whoever has not scanned out by this hour is taken to have forgotten, not to be working. */
const NIGHT_ENDS_HOUR = 4;
/** Before this hour, a scan may as well end a long night as begin a day. */
export const MORNING_HOUR = 6;
const LONGEST_LATE_VISIT_MS = LONGEST_LATE_VISIT_HOURS * HOUR_MS;
const LONGEST_CORRECTED_VISIT_MS = 24 * HOUR_MS;

export interface OfficeScan {
  id: number;
  div: 'I' | 'O';
  scannedAt: Date;
  correctionReason: string | null;
}

export interface Visit {
  /** The day on which it began, which gets all of its time. */
  day: Day;
  since: Date;
  until: Date | null;
  /** It began before dawn while an earlier visit had no end, so its first scan may be that end. */
  doubtful: boolean;
  corrected: boolean;
}

export interface Reading {
  visits: Visit[];
  /** The direction that each scan counts in, by id, which is not always the one stored. */
  directions: Map<number, OfficeScan['div']>;
}

const hourOf = (day: Day, hour: number): number =>
  startOfDayInSeoul(day).getTime() + hour * HOUR_MS;

const minuteOf = ({ scannedAt }: OfficeScan): number => Math.floor(scannedAt.getTime() / MINUTE_MS);

const isSupplied = (scan: OfficeScan): boolean => scan.correctionReason !== null;

/** Where staff give one instant as the end of a visit and the start of the next, the end is first. */
const turnOf = (scan: OfficeScan): number => (isSupplied(scan) && scan.div === 'O' ? 0 : 1);

function lapsesAt({ day, since }: Visit): number {
  const began = since.getTime();
  if (began < hourOf(day, NIGHT_ENDS_HOUR)) return hourOf(day, NIGHT_ENDS_HOUR);
  const latest = Math.min(began + LONGEST_LATE_VISIT_MS, hourOf(addDays(day, 1), NIGHT_ENDS_HOUR));
  return Math.max(hourOf(day, 24), latest);
}

/** Whether a scan at `instant` would end this visit. */
export function isOpenAt(visit: Visit | undefined, instant: Date): boolean {
  return visit?.until === null && instant.getTime() < lapsesAt(visit);
}

/** Whether staff may give `instant` as this visit's end. Their word outlasts the night's limit. */
export function mayBeEndedAt(visit: Visit | undefined, instant: Date): boolean {
  if (visit?.until !== null) return false;
  return instant.getTime() - visit.since.getTime() < LONGEST_CORRECTED_VISIT_MS;
}

function begin({ scannedAt }: OfficeScan, previous: Visit | undefined): Visit {
  const day = dayInSeoul(scannedAt);
  const doubtful =
    scannedAt.getTime() < hourOf(day, MORNING_HOUR) && mayBeEndedAt(previous, scannedAt);
  return { day, since: scannedAt, until: null, doubtful, corrected: false };
}

/**
 * Pairs one person's standing scans into visits.
 *
 * A door does not know which way someone walks: it alternates. So once one scan is known to be
 * stored the wrong way round, the rest of that day's are too, and are read by alternating again.
 * That is known when staff have since supplied the opposite scan for the same minute, and when a
 * scan in follows an open visit just past midnight, which is how the first release stored leaving.
 */
export function readVisits(scans: readonly OfficeScan[]): Reading {
  const inOrder = scans.toSorted(
    (a, b) => a.scannedAt.getTime() - b.scannedAt.getTime() || turnOf(a) - turnOf(b) || a.id - b.id,
  );
  const supplied = new Map(inOrder.filter(isSupplied).map((scan) => [minuteOf(scan), scan]));
  const visits: Visit[] = [];
  const directions: Reading['directions'] = new Map();
  let turnedDay: Day | undefined;

  for (const scan of inOrder) {
    const day = dayInSeoul(scan.scannedAt);
    const last = visits.at(-1);
    const isInside = isOpenAt(last, scan.scannedAt);
    let { div } = scan;

    if (!isSupplied(scan)) {
      const replacement = supplied.get(minuteOf(scan));
      if (replacement && replacement.id > scan.id) {
        if (replacement.div !== div) turnedDay = day;
        directions.set(scan.id, replacement.div);
        continue;
      }
      if (div === 'I' && isInside && last?.day !== day) turnedDay = day;
      if (day === turnedDay) div = isInside ? 'O' : 'I';
    }
    directions.set(scan.id, div);

    if (div === 'I') {
      const visit = last && isInside ? last : begin(scan, last);
      if (visit !== last) visits.push(visit);
      if (isSupplied(scan)) Object.assign(visit, { corrected: true, doubtful: false });
    } else if (last && (isSupplied(scan) ? mayBeEndedAt(last, scan.scannedAt) : isInside)) {
      last.until = scan.scannedAt;
      if (isSupplied(scan)) Object.assign(last, { corrected: true, doubtful: false });
    }
  }
  return { visits, directions };
}
