import type { Db, Services } from '../platform';

export interface NewOfficeScan {
  passId: number;
  div: 'I' | 'O';
  /** Defaults to now. */
  at?: Date;
  recordedBy?: number;
  correctionReason?: string;
}

/** Appends a scan as given. The desk's rules are checked by the caller. */
export async function recordOfficeScan(
  { clock }: Services,
  db: Db,
  { at, ...scan }: NewOfficeScan,
): Promise<void> {
  await db
    .insertInto('officeScans')
    .values({ ...scan, scannedAt: at ?? clock.now() })
    .execute();
}
