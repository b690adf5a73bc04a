import { z } from 'zod';
import {
  PROGRAMME_CODE,
  PROGRAMME_LENGTHS as LENGTHS,
  PROGRAMME_PROBLEMS as PROBLEMS,
  PROGRAMME_RANGES as RANGES,
  documentKindsProblem,
} from '../../rules/subsidy/programme-limits';
import { EMPLOYER_REGIONS, NIGHT_RULES, OFFICE_DAYS } from '../../rules/subsidy/rule';
import { defineContract } from '../define';
import {
  day,
  idParams,
  messageReply,
  optionalText,
  requiredText,
  seenVersion,
  won,
} from '../fields';
import { employerRegion, participantCount, sum, within } from './fields';

export const costs = z.object({ lodging: won, flight: won, leisure: won });

export const rule = z.object({
  perNight: won,
  lodgingCap: won.nullable(),
  maxPaidNights: z.number().nullable(),
  flightCap: won,
  leisureCap: won,
  overallCap: won.nullable(),
  minNights: z.number(),
  maxNights: z.number().nullable(),
  nightRule: z.string(),
  excludedRegions: z.array(z.string()),
  officeHoursPerDay: z.number(),
  officeDays: z.string(),
  allowedMissedDays: z.number(),
  documents: z.array(z.string()),
  claimDays: z.number(),
  validFrom: z.string().nullable(),
  validTo: z.string().nullable(),
});

const ruleInput = z
  .object({
    perNight: within(RANGES.perNight),
    lodgingCap: within(RANGES.lodgingCap).nullable(),
    maxPaidNights: within(RANGES.maxPaidNights).nullable(),
    flightCap: within(RANGES.flightCap),
    leisureCap: within(RANGES.leisureCap),
    overallCap: within(RANGES.overallCap).nullable(),
    minNights: within(RANGES.minNights),
    maxNights: within(RANGES.maxNights).nullable(),
    nightRule: z.enum(NIGHT_RULES),
    excludedRegions: z.array(employerRegion).max(EMPLOYER_REGIONS.length),
    officeHoursPerDay: within(RANGES.officeHoursPerDay),
    officeDays: z.enum(OFFICE_DAYS),
    allowedMissedDays: within(RANGES.allowedMissedDays),
    documents: z
      .array(requiredText('필수 서류', LENGTHS.documentKind))
      .superRefine((kinds, context) => {
        const problem = documentKindsProblem(kinds);
        if (problem) context.addIssue(problem);
      }),
    claimDays: within(RANGES.claimDays),
    validFrom: day.nullable(),
    validTo: day.nullable(),
  })
  .refine(({ minNights, maxNights }) => minNights <= (maxNights ?? minNights), {
    error: PROBLEMS.maxNights,
    path: ['maxNights'],
  })
  .refine(({ validFrom, validTo }) => !validFrom || !validTo || validFrom <= validTo, {
    error: PROBLEMS.validTo,
    path: ['validTo'],
  });

const programme = z.object({
  code: z.string(),
  name: z.string(),
  agency: z.string(),
  year: z.number(),
  description: z.string(),
  rule,
  budget: won,
  remaining: won,
});

const managedProgramme = programme.extend({
  version: z.number(),
  /** The committed budget, split by how far each sum has come. */
  spending: z.object({ reserved: won, claimed: won, approved: won, paid: won }),
});

const programmeInput = z.object({
  name: requiredText('사업명', LENGTHS.name),
  year: within(RANGES.year),
  description: optionalText('안내', LENGTHS.description),
  budget: within(RANGES.budget),
  rule: ruleInput,
});

export const programmeCode = z
  .string({ error: PROBLEMS.code })
  .regex(PROGRAMME_CODE, PROBLEMS.code);

const estimate = z.object({
  eligible: z.boolean(),
  amount: won,
  /** Korean sentences saying why the stay does not qualify. */
  reasons: z.array(z.string()),
  items: costs,
  /** The smallest change to the stay that would qualify it. */
  suggestion: z
    .object({
      text: z.string(),
      startDate: z.string(),
      endDate: z.string(),
      /** The `costs.lodging` that it assumes: rooms at the same price a night, and the same office. */
      lodging: won.optional(),
    })
    .nullable(),
  programme: programme.pick({ name: true, rule: true }),
});

const example = z.object({
  programme: z.string(),
  startDate: z.string(),
  endDate: z.string(),
  participants: z.number(),
  costs,
  estimate,
});

export type Programme = z.infer<typeof programme>;
export type ManagedProgramme = z.infer<typeof managedProgramme>;
export type ProgrammeInput = z.output<typeof programmeInput>;
export type Rule = z.infer<typeof rule>;
export type Estimate = z.infer<typeof estimate>;
export type Example = z.infer<typeof example>;

export const programmesContract = defineContract({
  'GET /api/subsidy/programmes': {
    summary: 'Every programme, with its remaining budget',
    access: 'public',
    reply: z.array(programme),
  },
  'POST /api/subsidy/estimate': {
    summary: "A party's subsidy for a stay, or why there is none",
    access: 'public',
    body: z.object({
      programme: programmeCode,
      startDate: day,
      endDate: day,
      participants: participantCount,
      costs: z.object(
        {
          lodging: sum('숙박·오피스 비용').default(0),
          flight: sum('항공료').default(0),
          leisure: sum('여가 비용').default(0),
        },
        { error: '비용을 입력해 주세요.' },
      ),
      /** The part of `costs.lodging` that pays for the office, and so does not grow with nights. */
      officeCost: sum('오피스 이용권').default(0),
      employerRegion: employerRegion.optional(),
    }),
    reply: estimate,
  },
  'GET /api/subsidy/example': {
    summary: 'A typical stay under a programme that can still pay; null with no programme',
    access: 'public',
    reply: z.object({ example: example.nullable() }),
  },
  'GET /api/console/subsidy/programmes': {
    summary: "The programmes of the officer's agency",
    access: ['OFFICER'],
    reply: z.object({ agency: z.string(), programmes: z.array(managedProgramme) }),
  },
  'POST /api/console/subsidy/programmes': {
    summary: "Add a programme to the officer's agency",
    once: true,
    access: ['OFFICER'],
    body: programmeInput.extend({ code: programmeCode }),
    reply: messageReply,
  },
  'PUT /api/console/subsidy/programmes/{code}': {
    summary: 'Change a programme; bookings keep the rule that they were made under',
    once: true,
    access: ['OFFICER'],
    params: z.object({ code: programmeCode }),
    body: programmeInput.extend({ version: seenVersion }),
    reply: messageReply,
  },
  'GET /api/console/subsidy/officers': {
    summary: 'Officers and their agencies',
    access: ['OPERATOR'],
    reply: z.object({
      agencies: z.array(z.string()),
      officers: z.array(
        z.object({
          id: z.number(),
          name: z.string(),
          email: z.string().nullable(),
          agency: z.string().nullable(),
          version: z.number().optional(),
        }),
      ),
    }),
  },
  'PUT /api/console/subsidy/officers/{id}': {
    summary: "Set an officer's agency",
    once: true,
    access: ['OPERATOR'],
    params: idParams,
    body: z.object({ agency: requiredText('소속 기관', 60), version: seenVersion }),
    reply: messageReply,
  },
});
