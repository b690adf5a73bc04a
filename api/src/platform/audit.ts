import type { Db } from './database';
import type { Services } from './services';

export interface AuditEntry {
  /** Null for the command line, a release token or the server itself. */
  actorId: number | null;
  /** What was done, in Korean: `예약 승인`. */
  action: string;
  /** What it was done to, in Korean: `예약 12`. */
  target: string;
  detail?: string;
}

/** Every staff action calls this inside its own transaction. */
export async function audit({ clock }: Services, db: Db, entry: AuditEntry): Promise<void> {
  await db
    .insertInto('auditLog')
    .values({ ...entry, detail: entry.detail ?? '', createdAt: clock.now() })
    .execute();
}
