export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 128;
export const MAX_NAME_LENGTH = 50;
export const MAX_COMPANY_LENGTH = 100;
export const RESEND_COOLDOWN_SECONDS = 60;

/** In a download's query, the member whom its tab shows. Another member's cookie is refused. */
export const SHOWN_MEMBER = 'shownMember';

/** Stored with each sign-up. Change it whenever the terms or the privacy policy change. */
export const TERMS_VERSION = '2027-01-01';

/** The checks that the forms make while one types, and that the server repeats. */
export const ACCOUNT_MESSAGES = {
  email: '올바른 이메일 주소를 입력해 주세요.',
  shortPassword: `비밀번호는 ${MIN_PASSWORD_LENGTH}자 이상이어야 합니다.`,
  longPassword: `비밀번호는 ${MAX_PASSWORD_LENGTH}자까지 입력할 수 있습니다.`,
  phone: '전화번호를 정확히 입력해 주세요. (예: 010-1234-5678)',
  mobile: '휴대폰 번호를 정확히 입력해 주세요. (예: 010-1234-5678)',
  businessNumber: '사업자등록번호 10자리를 정확히 입력해 주세요.',
} as const;

export const PROVIDER_LABELS = {
  LOCAL: '이메일',
  KAKAO: '카카오',
  GOOGLE: '구글',
  NAVER: '네이버',
} as const;

export type Provider = keyof typeof PROVIDER_LABELS;

export function providerLabel(provider: string): string {
  return PROVIDER_LABELS[provider as Provider] ?? provider;
}

const ANY_ORIGIN = 'http://site.invalid';

/** `next` if it stays on this site, else the home page. Browsers' own URL rules decide. */
export function inSitePath(next: string | null | undefined): string {
  if (!next?.startsWith('/')) return '/';
  try {
    const { origin, pathname, search, hash } = new URL(next, ANY_ORIGIN);
    return origin === ANY_ORIGIN && !pathname.startsWith('//') ? pathname + search + hash : '/';
  } catch {
    return '/';
  }
}
