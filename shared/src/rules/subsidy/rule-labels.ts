import type { SubsidyRule } from './rule';

export const NIGHT_RULE_LABELS: Record<SubsidyRule['nightRule'], string> = {
  all: '모든 숙박 인정',
  'weekdays-count': '평일 숙박만 인정',
  'weekdays-only': '주말 숙박 불가',
};

export const OFFICE_DAY_LABELS: Record<SubsidyRule['officeDays'], string> = {
  'except-travel': '도착일과 출발일 제외',
  'except-departure': '출발일 제외',
  all: '머무는 모든 날',
};
