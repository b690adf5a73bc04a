import type { Generated } from 'kysely';
import type { Json } from './database';

declare module './index' {
  interface Tables {
    /** Written in demo mode only. Production reads it to warn of a database that began as a demo. */
    demoState: { name: string; value: string };
    rateLimits: { key: string; uses: number; resetsAt: Date };
    /** Spent idempotency keys. One without a digest matches any request. */
    requestKeys: {
      scope: string;
      key: string;
      digest: string | null;
      result: Json<{ value?: unknown }>;
    };
    auditLog: {
      id: Generated<number>;
      actorId: number | null;
      action: string;
      target: string;
      detail: string;
      createdAt: Date;
    };
  }
}
