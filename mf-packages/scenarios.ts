import { type Day, addDays, nightsOf } from '@workation/shared/rules/dates';
import { leaveRooms, samplePackage } from '@workation/shared/scenarios/packages';
import { type Stage, defineScenarios } from '@workation/shared/scenarios/stage';

const DAYS_AHEAD = 10;

/** The query string of a stay for two, this many days ahead. */
function stayIn({ today }: Stage, days: number, extra: Record<string, string> = {}): string {
  const checkIn = addDays(today, days);
  return `${new URLSearchParams({ ...extra, guests: '2', checkIn, checkOut: addDays(checkIn, 2) })}`;
}

/** The oldest package: two scarce nights, then two sold out. */
async function scarcePackage(stage: Stage): Promise<{ id: number; place: string }> {
  const { id, region, city } = await samplePackage(stage, 0);
  const day = (offset: number): Day => addDays(stage.today, DAYS_AHEAD + offset);
  await leaveRooms(stage, id, nightsOf(day(0), day(2)), 1);
  await leaveRooms(stage, id, nightsOf(day(2), day(4)), 0);
  return { id, place: city ?? region };
}

export default defineScenarios([
  {
    name: 'typical',
    label: '보통',
    async prepare(stage) {
      const params = { packageId: (await samplePackage(stage, -2)).id };
      await stage.member('POST /api/wishlist/{packageId}', { params, query: { wishlist: 'true' } });
      return '/packages';
    },
  },
  {
    name: 'sold-out',
    label: '마감 임박과 매진',
    prepare: async (stage) =>
      `/packages/${(await scarcePackage(stage)).id}?${stayIn(stage, DAYS_AHEAD)}`,
  },
  {
    name: 'no-results',
    label: '검색 결과 없음',
    async prepare(stage) {
      const destination = (await scarcePackage(stage)).place;
      return `/search?${stayIn(stage, DAYS_AHEAD + 2, { destination })}`;
    },
  },
  {
    name: 'work-station',
    label: '워크스테이션 검색',
    prepare: async (stage) =>
      `/search?${stayIn(stage, DAYS_AHEAD, { destination: '강원', type: 'OFFICE' })}`,
  },
]);
