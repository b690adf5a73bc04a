import type { ManagedProgramme } from '@workation/shared/contracts/subsidy/programmes';
import { NIGHT_RULES, OFFICE_DAYS } from '@workation/shared/rules/subsidy/rule';
import { asRegion } from '../../forms/region-field';
import { readWhole } from '../../forms/typed-number';
import type { ProgrammeBody } from './use-agency';

/** The form's text, named as the request's fields are so that a refusal finds its field. */
const BLANK = {
  code: '',
  name: '',
  year: '',
  description: '',
  budget: '',
  validFrom: '',
  validTo: '',
  perNight: '',
  lodgingCap: '',
  maxPaidNights: '',
  flightCap: '',
  leisureCap: '',
  overallCap: '',
  minNights: '1',
  maxNights: '',
  nightRule: 'all',
  excludedRegions: '',
  officeHoursPerDay: '',
  officeDays: 'except-travel',
  allowedMissedDays: '',
  documents: '',
  claimDays: '7',
};

export type Draft = typeof BLANK;

export const listIn = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

function asText(name: string, value: unknown): string {
  if (Array.isArray(value)) return value.join('\n');
  return typeof value === 'number' && name !== 'year'
    ? value.toLocaleString('ko-KR')
    : String(value ?? '');
}

export function draftOf(programme: ManagedProgramme | undefined, year: number): Draft {
  const values: Record<string, unknown> = { ...BLANK, year, ...programme, ...programme?.rule };
  return Object.fromEntries(
    Object.keys(BLANK).map((name) => [name, asText(name, values[name])]),
  ) as Draft;
}

/** Text that is no number goes as typed, and the server's refusal names the field and the range. */
const whole = (text: string): number | string => readWhole(text) ?? text;
const orElse = <Empty>(text: string, empty: Empty) => (text.trim() ? whole(text) : empty);

export function bodyOf(draft: Draft): ProgrammeBody {
  return {
    code: draft.code.trim().toLowerCase(),
    name: draft.name,
    year: whole(draft.year),
    description: draft.description,
    budget: whole(draft.budget),
    rule: {
      perNight: whole(draft.perNight),
      lodgingCap: orElse(draft.lodgingCap, null),
      maxPaidNights: orElse(draft.maxPaidNights, null),
      flightCap: orElse(draft.flightCap, 0),
      leisureCap: orElse(draft.leisureCap, 0),
      overallCap: orElse(draft.overallCap, null),
      minNights: whole(draft.minNights),
      maxNights: orElse(draft.maxNights, null),
      nightRule: NIGHT_RULES.find((rule) => rule === draft.nightRule) ?? 'all',
      excludedRegions: listIn(draft.excludedRegions).flatMap((name) => asRegion(name) ?? []),
      officeHoursPerDay: orElse(draft.officeHoursPerDay, 0),
      officeDays: OFFICE_DAYS.find((days) => days === draft.officeDays) ?? 'all',
      allowedMissedDays: orElse(draft.allowedMissedDays, 0),
      documents: listIn(draft.documents),
      claimDays: whole(draft.claimDays),
      validFrom: draft.validFrom || null,
      validTo: draft.validTo || null,
    },
  };
}
