import type { Role } from '@workation/shared/rules/roles';

export const DEMO_PASSWORD = 'workation-demo';

export const DEMO_ACCOUNTS: readonly { email: string; role: Role; name: string }[] = [
  { email: 'member@example.com', role: 'MEMBER', name: '데모 회원' },
  { email: 'member2@example.com', role: 'MEMBER', name: '데모 회원2' },
  { email: 'host@example.com', role: 'HOST', name: '데모 호스트' },
  { email: 'host2@example.com', role: 'HOST', name: '데모 호스트2' },
  { email: 'operator@example.com', role: 'OPERATOR', name: '데모 운영자' },
  { email: 'officer@example.com', role: 'OFFICER', name: '데모 담당자' },
  { email: 'staff@example.com', role: 'STAFF', name: '데모 프런트' },
  { email: 'partner@example.com', role: 'STAFF', name: '데모 식당' },
];
