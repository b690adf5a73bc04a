import type { DeskLine } from '@workation/shared/contracts/checkins/replies';
import {
  formatMinutes,
  standingRecord,
  stayRecordLabel,
  usedOf,
} from '@workation/shared/rules/checkins';
import { formatDay, formatInstant, timeInSeoul } from '@workation/shared/rules/dates';
import { type Facts, versionOf } from '../../platform';
import { sumOfficeHours } from '../office-hours';
import { type OfficeScan, readVisits } from '../visits';

export function lineFacts({ productCategory, records }: DeskLine): Facts {
  if (productCategory !== 'ACCOMMODATION') return { 사용: `${usedOf(records)}개` };
  return Object.fromEntries(
    ['I', 'O'].map((div) => {
      const record = standingRecord(records, div);
      return [stayRecordLabel(div), record ? formatInstant(record.createdAt) : ''];
    }),
  );
}

/** Each day as `5시간 (09:00~14:00, 15:00~?)`. */
export function officeFacts(scans: readonly OfficeScan[], now: Date): Facts {
  const { visits } = readVisits(scans);
  return Object.fromEntries(
    sumOfficeHours(scans, now).map(({ day, minutes }) => {
      const spans = visits
        .filter((visit) => visit.day === day)
        .map(({ since, until }) => `${timeInSeoul(since)}~${until ? timeInSeoul(until) : '?'}`);
      return [formatDay(day), `${formatMinutes(minutes)} (${spans.join(', ')})`];
    }),
  );
}

export function officeVersion(standing: readonly OfficeScan[]): number {
  const ids = standing.map(({ id }) => id).sort((a, b) => a - b);
  return versionOf({ 기록: ids.join() });
}
