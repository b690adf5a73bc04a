import type { Json } from '@workation/api/platform';
import type { Generated } from 'kysely';

export const DELIVERED = '4000';

declare module '@workation/api/platform' {
  interface Tables {
    /** All that the stand-in was asked to send. Empty in production. */
    demoMessages: {
      id: Generated<number>;
      recipient: string;
      channel: '알림톡' | '문자';
      text: string;
      statusCode: string;
      customFields: Json<Record<string, string>>;
      /** Of the request that brought it, which works only once. */
      signature: string;
      receivedAt: Date;
    };
  }
}
