export const TITLE_MAX_LENGTH = 100;
export const INQUIRY_MAX_LENGTH = 5000;
export const GREETING_MAX_LENGTH = 500;
export const NOTICE_MAX_LENGTH = 20_000;
export const CATEGORY_MAX_LENGTH = 30;
export const SHORT_TEXT_MAX_LENGTH = 60;
export const MEMO_MAX_LENGTH = 2000;
export const MAX_TEAM_SIZE = 10_000;
export const TEAM_SIZE_PROBLEM = `인원은 1명부터 ${MAX_TEAM_SIZE}명까지 입력할 수 있습니다.`;

export const COMPLAINT_RETENTION_YEARS = 3;
export const APPLICATION_RETENTION_YEARS = 1;

/** Stored with each application. Change it whenever the consent's wording changes. */
export const APPLICATION_CONSENT_VERSION = '2026-12-01';

export const APPLICATION_KINDS = { PARTNER: '입점 문의', BUSINESS: '기업 문의' } as const;

export const APPLICATION_STATUSES = ['접수', '상담중', '초대함', '완료'] as const;

export type ApplicationKind = keyof typeof APPLICATION_KINDS;
export type ApplicationStatus = (typeof APPLICATION_STATUSES)[number];
