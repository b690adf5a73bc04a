import type { Settings } from '@workation/api/platform';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from './accounts';

export function demoWelcome({ PUBLIC_URL }: Settings, isSeeded: boolean): string {
  const width = Math.max(...DEMO_ACCOUNTS.map(({ email }) => email.length));
  const accounts = [
    `Demo accounts (password: ${DEMO_PASSWORD})`,
    ...DEMO_ACCOUNTS.map(({ email, role }) => `  ${email.padEnd(width)}  ${role.toLowerCase()}`),
  ];
  return `
Workation is running in demo mode at ${PUBLIC_URL}

  Mailbox   ${PUBLIC_URL}/demo/mail
  QA bench  ${PUBLIC_URL}/demo/bench
  API       ${PUBLIC_URL}/api/docs

${isSeeded ? accounts.join('\n') : 'This database already had members, so it has no demo data.'}
`;
}
