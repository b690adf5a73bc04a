import { changeWish, lockNights } from '@workation/api/catalog';
import type { Db, Services } from '@workation/api/platform';
import { type Day, addDays, nightsOf } from '@workation/shared/rules/dates';
import { samplePackageId } from '../samples';
import type { Scenario } from './scenario';

const DAYS_AHEAD = 10;

const published = (db: Db) =>
  db.selectFrom('packages').select(['id', 'region', 'city']).where('status', '=', 'PUBLISHED');

/** The query string of a stay for two, this many days ahead. */
function stayIn({ clock }: Services, days: number, extra: Record<string, string> = {}): string {
  const checkIn = addDays(clock.today(), days);
  return `${new URLSearchParams({ ...extra, guests: '2', checkIn, checkOut: addDays(checkIn, 2) })}`;
}

async function leaveRooms(db: Db, packageId: number, nights: Day[], left: number): Promise<void> {
  const rooms = await db
    .selectFrom('businesses')
    .innerJoin('options', 'options.businessId', 'businesses.id')
    .select('options.id')
    .where('packageId', '=', packageId)
    .where('category', '=', 'ACCOMMODATION')
    .execute();
  const optionIds = rooms.map(({ id }) => id);
  await db.transaction().execute(async (trx) => {
    await lockNights(trx, optionIds, nights);
    await trx
      .updateTable('roomNights')
      .set((eb) => ({ onSale: eb('held', '+', left), custom: true }))
      .where('optionId', 'in', optionIds)
      .where('night', 'in', nights)
      .execute();
  });
}

/** The oldest package, which no other scenario books: two scarce nights, then two sold out. */
async function scarcePackage({ db, clock }: Services): Promise<{ id: number; place: string }> {
  const { id, region, city } = await published(db).orderBy('id').executeTakeFirstOrThrow();
  const day = (offset: number): Day => addDays(clock.today(), DAYS_AHEAD + offset);
  await leaveRooms(db, id, nightsOf(day(0), day(2)), 1);
  await leaveRooms(db, id, nightsOf(day(2), day(4)), 0);
  return { id, place: city ?? region };
}

export const packagesScenarios: Scenario[] = [
  {
    name: 'typical',
    label: '보통',
    async prepare(services: Services, memberId: number): Promise<string> {
      const wish = { memberId, packageId: await samplePackageId(services.db, 1), wanted: true };
      await services.db.transaction().execute((trx) => changeWish(services, trx, wish));
      return '/packages';
    },
  },
  {
    name: 'sold-out',
    label: '마감 임박과 매진',
    prepare: async (services) =>
      `/packages/${(await scarcePackage(services)).id}?${stayIn(services, DAYS_AHEAD)}`,
  },
  {
    name: 'no-results',
    label: '검색 결과 없음',
    async prepare(services: Services): Promise<string> {
      const destination = (await scarcePackage(services)).place;
      return `/search?${stayIn(services, DAYS_AHEAD + 2, { destination })}`;
    },
  },
  {
    name: 'work-station',
    label: '워크스테이션 검색',
    prepare: async (services) =>
      `/search?${stayIn(services, DAYS_AHEAD, { destination: '강원', type: 'OFFICE' })}`,
  },
];
