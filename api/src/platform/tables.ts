import type { Generated } from 'kysely';

declare module './index' {
  interface Tables {
    /** Written in demo mode only. Production reads it to warn of a database that began as a demo. */
    demoState: { name: string; value: string };
    rateLimits: { key: string; uses: number; resetsAt: Date };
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
