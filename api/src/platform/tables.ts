import type { Generated } from 'kysely';

declare module './database' {
  interface Tables {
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
