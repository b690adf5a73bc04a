import type { Db, Services } from '../platform';
import type { OfficeScan } from './visits';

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

/** Each pass's scans that have not been undone. */
export async function readStandingScans(
  db: Db,
  passIds: readonly number[],
): Promise<Map<number, OfficeScan[]>> {
  if (passIds.length === 0) return new Map();
  const scans = await db
    .selectFrom('officeScans')
    .select(['id', 'passId', 'div', 'scannedAt', 'correctionReason'])
    .where('passId', '=', (eb) => eb.fn.any(eb.val([...passIds])))
    .where('undoneAt', 'is', null)
    .orderBy('id')
    .execute();
  const byPass = new Map(passIds.map((passId): [number, OfficeScan[]] => [passId, []]));
  for (const scan of scans) byPass.get(scan.passId)?.push(scan);
  return byPass;
}

export async function readScansOf(db: Db, passId: number): Promise<OfficeScan[]> {
  return (await readStandingScans(db, [passId])).get(passId) ?? [];
}
