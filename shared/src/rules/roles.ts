export const ROLE_LABELS = {
  MEMBER: '일반회원',
  HOST: '호스트',
  OPERATOR: '운영자',
  OFFICER: '지원사업 담당자',
  STAFF: '현장 직원',
} as const;

export type Role = keyof typeof ROLE_LABELS;

/** Who may call an operation or open a page: anyone, anyone logged in, or the listed roles. */
export type Access = 'public' | 'member' | readonly Role[];

export function roleLabel(role: string | undefined): string {
  return ROLE_LABELS[role as Role] ?? ROLE_LABELS.MEMBER;
}

/** `role` is undefined for an anonymous visitor. An operator may do whatever a host may. */
export function mayAccess(access: Access, role: string | undefined): boolean {
  if (access === 'public') return true;
  if (role === undefined) return false;
  if (access === 'member') return true;
  return access.some((allowed) => allowed === role || (allowed === 'HOST' && role === 'OPERATOR'));
}
