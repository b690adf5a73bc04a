import type { ProgrammeRow } from '@workation/api/subsidy';
import type { SubsidyRule } from '@workation/shared/rules/subsidy/rule';

/** The demo officer's agency. The agencies and budgets are fictional; the rates were published. */
export const DEMO_AGENCY = '귤빛섬 워케이션 센터';

const COMMON: SubsidyRule = {
  perNight: 50_000,
  lodgingCap: null,
  maxPaidNights: null,
  flightCap: 0,
  leisureCap: 0,
  overallCap: null,
  minNights: 3,
  maxNights: null,
  nightRule: 'all',
  excludedRegions: [],
  officeHoursPerDay: 0,
  officeDays: 'except-travel',
  allowedMissedDays: 0,
  documents: ['재직증명서'],
  claimDays: 7,
  validFrom: null,
  validTo: null,
};

const example = (year: number): string =>
  `${year}년에 공개된 기준을 옮긴 예시입니다. 기관과 예산은 가상입니다.`;

export const EXAMPLE_PROGRAMMES: Omit<ProgrammeRow, 'committed' | 'version'>[] = [
  {
    code: 'jeju-2025',
    name: '제주 워케이션 바우처 (2025)',
    agency: DEMO_AGENCY,
    year: 2025,
    description: example(2025),
    budget: 500_000_000,
    rule: {
      ...COMMON,
      lodgingCap: 250_000,
      flightCap: 100_000,
      leisureCap: 50_000,
      overallCap: 300_000,
      minNights: 2,
      excludedRegions: ['제주'],
      officeHoursPerDay: 4,
    },
  },
  {
    code: 'jeju-2026',
    name: '제주 워케이션 바우처 (2026)',
    agency: DEMO_AGENCY,
    year: 2026,
    description: example(2026),
    budget: 500_000_000,
    rule: { ...COMMON, overallCap: 300_000 },
  },
  {
    code: 'busan-2024',
    name: '부산 워케이션 숙박 지원 (2024)',
    agency: '갈매기 워케이션 거점센터',
    year: 2024,
    description: example(2024),
    budget: 400_000_000,
    rule: { ...COMMON, nightRule: 'weekdays-count', maxPaidNights: 10 },
  },
  {
    code: 'jeonnam-2025',
    name: '전남 워케이션 체류 지원 (2025)',
    agency: '남도물빛 관광재단',
    year: 2025,
    description: example(2025),
    budget: 300_000_000,
    rule: { ...COMMON, perNight: 100_000, minNights: 2, maxNights: 3, nightRule: 'weekdays-only' },
  },
];
