import type {
  ManagedProgramme,
  ProgrammeInput,
  Rule,
} from '@workation/shared/contracts/subsidy/programmes';
import { NIGHT_RULES, OFFICE_DAYS } from '@workation/shared/rules/subsidy/rule';
import { asRegion } from '../../fields/region-field';
import { readWhole } from '@workation/shared/rules/typed-number';
import type { ProgrammeBody } from './use-agency';

type Chosen = Pick<ProgrammeInput['rule'], 'nightRule' | 'officeDays' | 'excludedRegions'>;

/** The form's text and choices, shaped as the request is so that a refusal finds its field. */
export interface Values extends Record<Exclude<keyof ProgrammeBody, 'rule'>, string> {
  rule: Chosen & Record<Exclude<keyof Rule, keyof Chosen>, string>;
}

const asText = (value?: number | null): string => value?.toLocaleString('ko-KR') ?? '';

export function valuesOf(programme: ManagedProgramme | undefined, year: number): Values {
  const rule: Partial<Rule> = programme?.rule ?? {};
  return {
    code: programme?.code ?? '',
    name: programme?.name ?? '',
    year: String(programme?.year ?? year),
    description: programme?.description ?? '',
    budget: asText(programme?.budget),
    rule: {
      perNight: asText(rule.perNight),
      lodgingCap: asText(rule.lodgingCap),
      maxPaidNights: asText(rule.maxPaidNights),
      flightCap: asText(rule.flightCap),
      leisureCap: asText(rule.leisureCap),
      overallCap: asText(rule.overallCap),
      minNights: asText(rule.minNights ?? 1),
      maxNights: asText(rule.maxNights),
      nightRule: NIGHT_RULES.find((name) => name === rule.nightRule) ?? 'all',
      excludedRegions: rule.excludedRegions?.flatMap((name) => asRegion(name) ?? []) ?? [],
      officeHoursPerDay: asText(rule.officeHoursPerDay),
      officeDays:
        OFFICE_DAYS.find((name) => name === (rule.officeDays ?? 'except-travel')) ?? 'all',
      allowedMissedDays: asText(rule.allowedMissedDays),
      documents: rule.documents?.join('\n') ?? '',
      claimDays: asText(rule.claimDays ?? 7),
      validFrom: rule.validFrom ?? '',
      validTo: rule.validTo ?? '',
    },
  };
}

export const readCode = (typed: string): string => typed.trim().toLowerCase();
export const readKinds = (typed: string): string[] =>
  typed.split('\n').flatMap((line) => line.trim() || []);

const whole = (text: string): number | string => readWhole(text) ?? text;
const orElse = <Empty>(text: string, empty: Empty) => (text.trim() ? whole(text) : empty);

export function bodyOf({ code, name, year, description, budget, rule }: Values): ProgrammeBody {
  return {
    code: readCode(code),
    name,
    year: whole(year),
    description,
    budget: whole(budget),
    rule: {
      ...rule,
      perNight: whole(rule.perNight),
      lodgingCap: orElse(rule.lodgingCap, null),
      maxPaidNights: orElse(rule.maxPaidNights, null),
      flightCap: orElse(rule.flightCap, 0),
      leisureCap: orElse(rule.leisureCap, 0),
      overallCap: orElse(rule.overallCap, null),
      minNights: whole(rule.minNights),
      maxNights: orElse(rule.maxNights, null),
      officeHoursPerDay: orElse(rule.officeHoursPerDay, 0),
      allowedMissedDays: orElse(rule.allowedMissedDays, 0),
      documents: readKinds(rule.documents),
      claimDays: whole(rule.claimDays),
      validFrom: rule.validFrom || null,
      validTo: rule.validTo || null,
    },
  };
}
