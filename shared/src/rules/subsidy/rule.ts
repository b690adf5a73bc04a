/** The first-level regions, by their short names. */
export const EMPLOYER_REGIONS = [
  '서울',
  '부산',
  '대구',
  '인천',
  '광주',
  '대전',
  '울산',
  '세종',
  '경기',
  '강원',
  '충북',
  '충남',
  '전북',
  '전남',
  '경북',
  '경남',
  '제주',
] as const;

export type EmployerRegion = (typeof EMPLOYER_REGIONS)[number];

/** Which nights earn support: all, weekday nights only, or none once the stay has a weekend night. */
export const NIGHT_RULES = ['all', 'weekdays-count', 'weekdays-only'] as const;

/** Which days need office hours: all, all but check-out day, or neither travel day. */
export const OFFICE_DAYS = ['all', 'except-departure', 'except-travel'] as const;

/** What a programme pays and asks for. Sums are won for each person; a null cap is no cap. */
export interface SubsidyRule {
  perNight: number;
  lodgingCap: number | null;
  /** Nights beyond this many earn nothing, but do not disqualify the stay. */
  maxPaidNights: number | null;
  /** 0 when flights are not supported. */
  flightCap: number;
  leisureCap: number;
  overallCap: number | null;
  minNights: number;
  maxNights: number | null;
  nightRule: (typeof NIGHT_RULES)[number];
  excludedRegions: string[];
  /** 0 when attendance is not required. */
  officeHoursPerDay: number;
  officeDays: (typeof OFFICE_DAYS)[number];
  /** A missed day loses its night's support, once more than this many have been missed. */
  allowedMissedDays: number;
  documents: string[];
  /** Days after check-out day on which a claim is still taken. */
  claimDays: number;
  validFrom: string | null;
  validTo: string | null;
}

/** Won spent, or won supported, on each item. Lodging includes the office. */
export interface Costs {
  lodging: number;
  flight: number;
  leisure: number;
}

export const MAX_PARTICIPANTS = 500;
export const ROSTER_LIMITS = { maxRows: 500, maxColumns: 100, maxBytes: 2 * 1024 * 1024 };

/** What a column of a roster can hold. */
export const ROSTER_COLUMNS = {
  name: '이름',
  email: '이메일',
  phone: '연락처',
  department: '부서',
  kind: '구분',
  companion: '동반자 여부',
  ignored: '쓰지 않음',
} as const;

export type RosterColumn = keyof typeof ROSTER_COLUMNS;

export const MAX_DOCUMENTS_EACH = 30;

/** Receipts are filed under this kind, beside the kinds that the programme requires. */
export const RECEIPT_KIND = '영수증';
/** For whatever else an officer asks to see. */
export const OTHER_KIND = '기타 서류';

/** Raise it whenever the consent's wording changes. */
export const CONSENT_VERSION = '2026-12-27';

/** Records of payment are kept for five years, leap days included. */
export const RETENTION_DAYS = 5 * 365 + 2;
