import type { BookingDetail } from '@workation/shared/contracts/bookings';
import { type Day, addDays, nightsOf } from '@workation/shared/rules/dates';
import { mondayOf } from '@workation/shared/rules/settlement';
import { askToExtend, book } from '@workation/shared/scenarios/bookings';
import {
  leaveRooms,
  packageOfProgramme,
  packagesOfHost,
  samplePackage,
} from '@workation/shared/scenarios/packages';
import { type Stage, defineScenarios } from '@workation/shared/scenarios/stage';

const DAYS_AHEAD = 10;
/** One of the demo's packages that take instant bookings. */
const INSTANT_SAMPLE = 7;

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

async function paidWithHost(stage: Stage, startDate?: Day): Promise<BookingDetail> {
  const { id: packageId = 0 } =
    (await packagesOfHost(stage)).find(({ regType }) => regType === 'PRIVATE') ?? {};
  return book(stage, { packageId, status: '결제완료', startDate, nights: 3 });
}

/** Bookings in several states around a block, whose nights are first given rooms for them all. */
async function busyFortnight(stage: Stage): Promise<string> {
  const day = (offset: number): Day => addDays(stage.today, offset);
  const { packageRespDto, lines } = await paidWithHost(stage, day(1));
  const packageId = packageRespDto.id;
  await leaveRooms(stage, packageId, nightsOf(day(0), day(2)), 2);
  await book(stage, { packageId, status: '승인대기', startDate: day(3) });
  await book(stage, { packageId, status: '결제대기', startDate: day(7) });
  const optionId = lines[0]?.optionId ?? 0;
  await stage.as('host')('POST /api/console/blocks', {
    body: {
      optionId,
      startDate: day(0),
      endDate: day(2),
      quantity: 2,
      name: '예시 전화 손님',
      note: '현장 결제',
    },
  });
  return `/console/calendar?package=${packageId}`;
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
  {
    name: 'rates',
    label: '주말 요금과 최소 숙박',
    async prepare(stage) {
      const params = { packageId: (await samplePackage(stage, 1)).id };
      const { accommodation } = await stage.member('GET /api/package/{packageId}', { params });
      const operator = stage.as('operator');
      const from = addDays(stage.today, DAYS_AHEAD);
      for (const { id, price } of accommodation?.options ?? []) {
        const body = { from, to: from, price: price * 2, minNights: 2 };
        await operator('PUT /api/console/options/{id}/rates', { params: { id }, body });
        const weekend = { params: { id }, body: { price: price + 30_000 } };
        await operator('PUT /api/console/options/{id}/weekend-price', weekend);
      }
      const options = `${accommodation?.options[0]?.id}x1`;
      return `/packages/${params.packageId}?${stayIn(stage, DAYS_AHEAD, { options })}`;
    },
  },
  {
    name: 'quotation',
    label: '견적서',
    role: 'anonymous',
    async prepare(stage) {
      const params = { packageId: (await packageOfProgramme(stage, 'jeju-2025')).id };
      const { accommodation } = await stage.member('GET /api/package/{packageId}', { params });
      const checkIn = addDays(mondayOf(stage.today), 21);
      const stay = { guests: '4', checkIn, checkOut: addDays(checkIn, 3) };
      const query = new URLSearchParams({ ...stay, options: `${accommodation?.options[0]?.id}x2` });
      return `/packages/${params.packageId}/quotation?${query}`;
    },
  },
  {
    name: 'change',
    label: '예약 변경',
    prepare: async (stage) => `/booking/${(await paidWithHost(stage)).id}/change`,
  },
  {
    name: 'change-asked',
    label: '변경 요청에 답하기',
    role: 'host',
    prepare: async (stage) =>
      `/console/bookings/${(await askToExtend(stage, await paidWithHost(stage))).bookingId}`,
  },
  {
    name: 'change-due',
    label: '차액 결제',
    async prepare(stage) {
      const { id, bookingId } = await askToExtend(stage, await paidWithHost(stage));
      await stage.as('host')('POST /api/console/changes/{id}/approve', { params: { id } });
      return `/booking/${bookingId}/pay`;
    },
  },
  {
    name: 'instant',
    label: '바로 예약의 결제',
    async prepare(stage) {
      const { id: packageId } = await samplePackage(stage, INSTANT_SAMPLE);
      return `/booking/${(await book(stage, { packageId, status: '결제대기' })).id}/pay`;
    },
  },
  { name: 'calendar', label: '예약 달력', role: 'host', prepare: busyFortnight },
  {
    name: 'no-show',
    label: '오지 않은 예약자',
    role: 'host',
    prepare: async (stage) =>
      `/console/bookings/${(await paidWithHost(stage, addDays(stage.today, -1))).id}`,
  },
]);
