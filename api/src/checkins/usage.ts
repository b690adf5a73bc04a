import { stayRecordLabel } from '@workation/shared/rules/checkins';
import type { Db } from '../platform';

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
  const officeScan = await db
    .selectFrom('officeScans')
    .innerJoin('personalPasses', 'personalPasses.id', 'officeScans.passId')
    .select('officeScans.id')
    .where('bookingId', '=', bookingId)
    .where('undoneAt', 'is', null)
    .limit(1)
    .executeTakeFirst();
  const lines = records.map(
    ({ name, div, count }) => `${name} ${div === 'U' ? `${count}개 사용` : stayRecordLabel(div)}`,
  );
  return officeScan ? [...lines, '오피스 출입'] : lines;
}
