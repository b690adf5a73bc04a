import { standingRecord, stayRecordLabel, usedOf } from '@workation/shared/rules/checkins';
import type { Db } from '../platform';
import { readLines } from './read-lines';

const officeScansOf = (db: Db, bookingId: number) =>
  db
    .selectFrom('officeScans')
    .innerJoin('personalPasses', 'personalPasses.id', 'officeScans.passId')
    .where('bookingId', '=', bookingId)
    .where('undoneAt', 'is', null);

export async function describeUse(db: Db, bookingId: number): Promise<string[]> {
  const records = await db
    .selectFrom('checkins')
    .innerJoin('bookingOptions', 'bookingOptions.id', 'checkins.bookingOptionId')
    .select((eb) => ['name', 'div', eb.fn.sum<number>('checkins.quantity').as('count')])
    .where('checkins.bookingId', '=', bookingId)
    .where('undoneAt', 'is', null)
    .groupBy(['bookingOptions.id', 'div'])
    .orderBy('bookingOptions.id')
    .orderBy('div')
    .execute();
  const officeScan = await officeScansOf(db, bookingId)
    .select('officeScans.id')
    .limit(1)
    .executeTakeFirst();
  const lines = records.map(
    ({ name, div, count }) => `${name} ${div === 'U' ? `${count}개 사용` : stayRecordLabel(div)}`,
  );
  return officeScan ? [...lines, '오피스 출입'] : lines;
}

/** Rooms count once they are checked into. Each person scanned at the office has used one pass. */
export async function usedQuantities(db: Db, bookingId: number): Promise<Map<number, number>> {
  const lines = await readLines(db, bookingId);
  const { people } = await officeScansOf(db, bookingId)
    .select((eb) => eb.fn.count<number>('passId').distinct().as('people'))
    .executeTakeFirstOrThrow();
  const office = lines.find(({ productCategory }) => productCategory === 'OFFICE');
  return new Map(
    lines.map((line) => {
      const recorded = standingRecord(line.records, 'I')?.quantity ?? usedOf(line.records);
      return [line.id, Math.max(recorded, line === office ? Math.min(people, line.quantity) : 0)];
    }),
  );
}
