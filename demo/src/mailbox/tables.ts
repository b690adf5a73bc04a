import type { Generated } from 'kysely';

declare module '@workation/api/platform' {
  interface Tables {
    demoMails: {
      id: Generated<number>;
      recipient: string;
      subject: string;
      text: string;
      receivedAt: Date;
    };
  }
}
