import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '@workation/api/members/demo-accounts';
import type { Settings } from '@workation/api/settings/settings';

export function demoWelcome({ PUBLIC_URL }: Settings): string {
  const width = Math.max(...DEMO_ACCOUNTS.map(({ email }) => email.length));
  return [
    '',
    `Workation is running in demo mode at ${PUBLIC_URL}`,
    '',
    `  Mailbox   ${PUBLIC_URL}/demo/mail`,
    `  API       ${PUBLIC_URL}/api/docs`,
    '',
    `Demo accounts (password: ${DEMO_PASSWORD})`,
    ...DEMO_ACCOUNTS.map(({ email, role }) => `  ${email.padEnd(width)}  ${role.toLowerCase()}`),
    '',
  ].join('\n');
}
