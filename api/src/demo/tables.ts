import type { Generated } from 'kysely';

declare module '../platform/database' {
  interface Tables {
    demoState: { name: string; value: string };
    demoMails: {
      id: Generated<number>;
      recipient: string;
      subject: string;
      text: string;
      receivedAt: Date;
    };
  }
}
