import type { ProgrammeRow } from '@workation/api/subsidy';
import type { SubsidyRule } from '@workation/shared/rules/subsidy/rule';

/** The demo officer's agency. Every agency and budget is fictional. */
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

const INVENTED = '데모를 위해 만든 가상의 지원사업입니다. 실제로 있는 사업이 아닙니다.';

export const EXAMPLE_PROGRAMMES = [
  {
    code: 'jeju-2025',
    name: '제주 워케이션 바우처',
    agency: DEMO_AGENCY,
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
    name: '제주 워케이션 체류 지원',
    agency: DEMO_AGENCY,
    description: example(2026),
    budget: 500_000_000,
    rule: { ...COMMON, overallCap: 300_000 },
  },
  {
    code: 'busan-2024',
    name: '부산 워케이션 숙박 지원',
    agency: '갈매기 워케이션 거점센터',
    description: example(2024),
    budget: 400_000_000,
    rule: { ...COMMON, nightRule: 'weekdays-count', maxPaidNights: 10 },
  },
  {
    code: 'jeonnam-2025',
    name: '전남 워케이션 체류 지원',
    agency: '남도물빛 관광재단',
    description: example(2025),
    budget: 300_000_000,
    rule: { ...COMMON, perNight: 100_000, minNights: 2, maxNights: 3, nightRule: 'weekdays-only' },
  },
  {
    code: 'sample-gangwon',
    name: '강원 산과 바다 워케이션 지원',
    agency: '솔바람 워케이션 지원센터',
    description: INVENTED,
    budget: 300_000_000,
    rule: { ...COMMON, perNight: 40_000, overallCap: 200_000 },
  },
  {
    code: 'sample-gyeonggi',
    name: '경기 평일 워케이션 지원',
    agency: '두물결 마을협동조합',
    description: INVENTED,
    budget: 200_000_000,
    rule: { ...COMMON, perNight: 20_000, minNights: 2, nightRule: 'weekdays-count' },
  },
  {
    code: 'sample-gyeongsang',
    name: '경상 고도와 섬 워케이션 지원',
    agency: '달빛고도 문화재단',
    description: INVENTED,
    budget: 300_000_000,
    rule: { ...COMMON, perNight: 35_000, minNights: 2, maxPaidNights: 7 },
  },
  {
    code: 'sample-chungcheong',
    name: '충청 쉼표 워케이션 지원',
    agency: '세봉우리 관광협의회',
    description: INVENTED,
    budget: 200_000_000,
    rule: { ...COMMON, perNight: 30_000, minNights: 2, overallCap: 150_000 },
  },
  {
    code: 'sample-jeonbuk',
    name: '전북 마실 워케이션 지원',
    agency: '온고을 마실재단',
    description: INVENTED,
    budget: 200_000_000,
    rule: { ...COMMON, perNight: 30_000, leisureCap: 30_000, overallCap: 180_000 },
  },
] as const satisfies Omit<ProgrammeRow, 'year' | 'committed' | 'version'>[];

export type ProgrammeCode = (typeof EXAMPLE_PROGRAMMES)[number]['code'];
