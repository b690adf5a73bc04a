import type { DemoLogin } from '@workation/shared/contracts/site';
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

/** What the login page offers. */
export const DEMO_LOGINS: DemoLogin[] = [
  { account: 'member', label: '회원', hint: '내 예약과 지원금', path: '/mypage/booking' },
  { account: 'host', label: '호스트', hint: '예약 승인과 정산', path: '/console/dashboard' },
  { account: 'staff', label: '프런트 직원', hint: '오늘의 체크인', path: '/console/desk' },
  { account: 'operator', label: '운영자', hint: '환불과 사이트 관리', path: '/console/dashboard' },
  { account: 'officer', label: '지원금 담당자', hint: '청구 심사와 지급', path: '/console/claims' },
].map(({ account, ...login }) => ({
  ...login,
  userId: `${account}@example.com`,
  userPwd: DEMO_PASSWORD,
}));
