import type { DeskLine } from '@workation/shared/contracts/checkins/replies';
import { type Db, Refusal } from '../platform';

/** A booking's lines, each with all of its records, undone ones included. */
export async function readLines(db: Db, bookingId: number): Promise<DeskLine[]> {
  const lines = await db
    .selectFrom('bookingOptions')
    .select(['id', 'productName', 'name', 'quantity', 'productCategory'])
    .where('bookingId', '=', bookingId)
    .orderBy('id')
    .execute();
  const records = await db
    .selectFrom('checkins')
    .innerJoin('members', 'members.id', 'checkins.recordedBy')
    .leftJoin('members as undoers', 'undoers.id', 'checkins.undoneBy')
    .leftJoin('checkinCorrections', 'checkinId', 'checkins.id')
    .selectAll('checkins')
    .select([
      'members.name as staffName',
      'undoers.name as undoneByName',
      'reason as correctionReason',
    ])
    .where('checkins.bookingId', '=', bookingId)
    .orderBy('checkins.id')
    .execute();
  return lines.map((line) => ({
    ...line,
    records: records
      .filter((record) => record.bookingOptionId === line.id)
      .map((record) => ({ ...record, createdAt: record.createdAt.toISOString() })),
  }));
}

export async function readLine(db: Db, bookingId: number, lineId: number): Promise<DeskLine> {
  const line = (await readLines(db, bookingId)).find(({ id }) => id === lineId);
  if (!line) throw new Refusal('CHECKIN-0007');
  return line;
}
