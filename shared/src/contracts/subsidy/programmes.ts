import { z } from 'zod';
import { EMPLOYER_REGIONS, NIGHT_RULES, OFFICE_DAYS, RECEIPT_KIND } from '../../rules/subsidy/rule';
import { defineContract } from '../define';
import {
  day,
  idParams,
  messageReply,
  optionalText,
  requiredText,
  wholeNumber,
  won,
} from '../fields';
import { employerRegion, participantCount, sum } from './fields';

const MAX_NIGHT_COUNT = 365;
const MAX_DOCUMENT_KINDS = 10;
const MAX_WON_EACH = 100_000_000;

const count = (label: string, min: number, max: number) =>
  wholeNumber(min, max, `${label} 항목은 ${min}~${max} 사이의 정수로 입력해 주세요.`);
const cap = (label: string) =>
  wholeNumber(0, MAX_WON_EACH, `${label} 항목은 0원 이상, 1억 원 이하의 정수로 입력해 주세요.`);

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
    perNight: cap('1박 지원 한도'),
    lodgingCap: cap('숙박·오피스 총 한도').nullable(),
    maxPaidNights: count('지원하는 최대 박수', 1, MAX_NIGHT_COUNT).nullable(),
    flightCap: cap('항공료 한도'),
    leisureCap: cap('여가 한도'),
    overallCap: cap('1인 총 한도').nullable(),
    minNights: count('최소 숙박', 1, MAX_NIGHT_COUNT),
    maxNights: count('최대 숙박', 1, MAX_NIGHT_COUNT).nullable(),
    nightRule: z.enum(NIGHT_RULES),
    excludedRegions: z.array(employerRegion).max(EMPLOYER_REGIONS.length),
    officeHoursPerDay: count('하루 근무 시간', 0, 12),
    officeDays: z.enum(OFFICE_DAYS),
    allowedMissedDays: count('허용하는 미달 일수', 0, MAX_NIGHT_COUNT),
    documents: z
      .array(requiredText('필수 서류', 40))
      .max(MAX_DOCUMENT_KINDS, `필수 서류는 ${MAX_DOCUMENT_KINDS}가지까지 정할 수 있습니다.`)
      .refine((kinds) => new Set(kinds).size === kinds.length, '같은 필수 서류가 두 번 있습니다.')
      .refine(
        (kinds) => !kinds.includes(RECEIPT_KIND),
        '영수증은 따로 받으니 필수 서류에서 빼 주세요.',
      ),
    claimDays: count('청구 기한', 1, 180),
    validFrom: day.nullable(),
    validTo: day.nullable(),
  })
  .refine(({ minNights, maxNights }) => minNights <= (maxNights ?? minNights), {
    error: '최대 숙박은 최소 숙박보다 짧을 수 없습니다.',
    path: ['maxNights'],
  })
  .refine(({ validFrom, validTo }) => !validFrom || !validTo || validFrom <= validTo, {
    error: '사업 종료일은 시작일보다 빠를 수 없습니다.',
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
  name: requiredText('사업명', 60),
  year: count('사업 연도', 2000, 2099),
  description: optionalText('안내', 1000),
  budget: sum('예산'),
  rule: ruleInput,
});

const CODE_MESSAGE = '사업 코드는 영문 소문자, 숫자, 하이픈으로 2~40자여야 합니다.';
export const programmeCode = z
  .string({ error: CODE_MESSAGE })
  .regex(/^[a-z0-9-]{2,40}$/, CODE_MESSAGE);

const estimate = z.object({
  eligible: z.boolean(),
  amount: won,
  /** Korean sentences saying why the stay does not qualify. */
  reasons: z.array(z.string()),
  items: costs,
  /** The smallest change to the stay that would qualify it. */
  suggestion: z.object({ text: z.string(), startDate: z.string(), endDate: z.string() }).nullable(),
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
      employerRegion: employerRegion.optional(),
    }),
    reply: estimate,
  },
  'GET /api/subsidy/example': {
    summary: 'A typical stay under the newest programme and its estimate; null with no programme',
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
    access: ['OFFICER'],
    body: programmeInput.extend({ code: programmeCode }),
    reply: messageReply,
  },
  'PUT /api/console/subsidy/programmes/{code}': {
    summary: 'Change a programme; bookings keep the rule that they were made under',
    access: ['OFFICER'],
    params: z.object({ code: programmeCode }),
    body: programmeInput.extend({ version: count('수정 번호', 1, 1_000_000) }),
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
        }),
      ),
    }),
  },
  'PUT /api/console/subsidy/officers/{id}': {
    summary: "Set an officer's agency",
    access: ['OPERATOR'],
    params: idParams,
    body: z.object({ agency: requiredText('소속 기관', 60) }),
    reply: messageReply,
  },
});
