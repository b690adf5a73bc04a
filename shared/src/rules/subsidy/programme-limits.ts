import { RECEIPT_KIND } from './rule';

/** What a programme may hold. The contract and the officer's form both check by these. */
export interface Range {
  min: number;
  max: number;
  message: string;
}

const MAX_NIGHT_COUNT = 365;
const MAX_DOCUMENT_KINDS = 10;

const count = (label: string, min: number, max: number): Range => ({
  min,
  max,
  message: `${label} 항목은 ${min}~${max} 사이의 정수로 입력해 주세요.`,
});

const cap = (label: string): Range => ({
  min: 0,
  max: 100_000_000,
  message: `${label} 항목은 0원 이상, 1억 원 이하의 정수로 입력해 주세요.`,
});

export const wonRange = (label: string, min = 0): Range => ({
  min,
  max: 1_000_000_000_000,
  message: `${label} 항목은 ${min}원 이상, 1조 원 이하의 정수로 입력해 주세요.`,
});

export const PROGRAMME_RANGES = {
  year: count('사업 연도', 2000, 2099),
  budget: wonRange('예산'),
  perNight: cap('1박 지원 한도'),
  lodgingCap: cap('숙박·오피스 총 한도'),
  maxPaidNights: count('지원하는 최대 박수', 1, MAX_NIGHT_COUNT),
  flightCap: cap('항공료 한도'),
  leisureCap: cap('여가 한도'),
  overallCap: cap('1인 총 한도'),
  minNights: count('최소 숙박', 1, MAX_NIGHT_COUNT),
  maxNights: count('최대 숙박', 1, MAX_NIGHT_COUNT),
  officeHoursPerDay: count('하루 근무 시간', 0, 12),
  allowedMissedDays: count('허용하는 미달 일수', 0, MAX_NIGHT_COUNT),
  claimDays: count('청구 기한', 1, 180),
};

export const PROGRAMME_LENGTHS = { name: 60, description: 1000, documentKind: 40 };

export const PROGRAMME_CODE = /^[a-z0-9-]{2,40}$/;

export const PROGRAMME_PROBLEMS = {
  code: '사업 코드는 영문 소문자, 숫자, 하이픈으로 2~40자여야 합니다.',
  maxNights: '최대 숙박은 최소 숙박보다 짧을 수 없습니다.',
  validTo: '사업 종료일은 시작일보다 빠를 수 없습니다.',
};

export function documentKindsProblem(kinds: readonly string[]): string | undefined {
  const { documentKind } = PROGRAMME_LENGTHS;
  if (kinds.some((kind) => kind.length > documentKind)) {
    return `필수 서류 항목은 ${documentKind}자까지 입력할 수 있습니다.`;
  }
  if (kinds.length > MAX_DOCUMENT_KINDS) {
    return `필수 서류는 ${MAX_DOCUMENT_KINDS}가지까지 정할 수 있습니다.`;
  }
  if (new Set(kinds).size < kinds.length) return '같은 필수 서류가 두 번 있습니다.';
  if (kinds.includes(RECEIPT_KIND)) return '영수증은 따로 받으니 필수 서류에서 빼 주세요.';
  return undefined;
}
