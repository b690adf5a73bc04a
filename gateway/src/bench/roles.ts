import { ROLE_LABELS, type Access } from '@workation/shared/rules/roles';

export const ROLES: [role: string, label: string][] = [
  ['anonymous', '비로그인'],
  ...Object.entries(ROLE_LABELS).map(([role, label]): [string, string] => [
    role.toLowerCase(),
    label,
  ]),
];

export function roleFor(access: Access): string {
  return typeof access === 'string' ? 'member' : (access[0]?.toLowerCase() ?? 'operator');
}
