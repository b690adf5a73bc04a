import type { Db } from '../platform/database';
import type { Services } from '../platform/services';

export interface NewOfficeScan {
  passId: number;
  div: 'I' | 'O';
  /** Defaults to now. */
  at?: Date;
  recordedBy?: number;
  requestKey?: string;
  correctionReason?: string;
}

/** Appends a scan as given. The desk's rules are checked by the caller. */
export async function recordOfficeScan(
  { clock }: Services,
  trx: Db,
  { at, ...scan }: NewOfficeScan,
): Promise<void> {
  await trx
    .insertInto('officeScans')
    .values({ ...scan, scannedAt: at ?? clock.now() })
    .execute();
}
