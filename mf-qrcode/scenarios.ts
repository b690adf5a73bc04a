import type { BookingStatus } from '@workation/shared/rules/booking-status';
import { addDays } from '@workation/shared/rules/dates';
import { book, ownSeat, workDay } from '@workation/shared/scenarios/bookings';
import { packageOfProgramme, packagesOfHost } from '@workation/shared/scenarios/packages';
import { type Stage, defineScenarios } from '@workation/shared/scenarios/stage';

const NIGHTS = 3;
const DIVS: Record<string, 'I' | 'U'> = { ACCOMMODATION: 'I', RESTAURANT: 'U' };

/** Books the demo host's `nth` private package, and gives the pass's code. */
async function pass(
  stage: Stage,
  nth: number,
  inDays: number,
): Promise<{ id: number; code: string }> {
  const packages = (await packagesOfHost(stage)).filter(({ regType }) => regType === 'PRIVATE');
  const { id, qrCode } = await book(stage, {
    ...paidStay(stage, inDays),
    packageId: packages[nth]?.id ?? 0,
  });
  return { id, code: qrCode ?? '' };
}

function paidStay({ today }: Stage, inDays: number) {
  const status: BookingStatus = '결제완료';
  return { status, startDate: addDays(today, inDays), nights: NIGHTS };
}

async function staying(stage: Stage): Promise<string> {
  const { code } = await pass(stage, 0, 0);
  const { bookingOptions } = await stage.member('GET /api/qr', { query: { code } });
  for (const { id: bookingOptionId, productCategory } of bookingOptions) {
    const div = DIVS[productCategory];
    if (div)
      await stage.as('host')('POST /api/console/checkins', {
        body: { code, bookingOptionId, div },
      });
  }
  return `/qrcode/${code}`;
}

/** The first day has full hours, and the second lacks its scan out. */
async function office(stage: Stage): Promise<string> {
  const rename = (newName: string) =>
    stage.member('PUT /api/member/profile/name', { body: { newName } });
  const { name } = await stage.member('GET /api/auth/userInfo');
  // A pass keeps the name that its holder booked under, by which the desk tells this one apart.
  await rename('예시 참가자');
  const { id: packageId } = await packageOfProgramme(stage, 'jeju-2025');
  const { id, startDate } = await book(stage, { ...paidStay(stage, -2), packageId });
  const { code } = await ownSeat(stage, id);
  await rename(name);
  await workDay(stage, code, startDate);
  await workDay(stage, code, addDays(startDate, 1), false);
  return `/qrcode/${code}`;
}

async function cancelled(stage: Stage): Promise<string> {
  const { id, code } = await pass(stage, 1, 20);
  await stage.member('POST /api/booking/{id}/cancel', { params: { id } });
  return `/qrcode/${code}`;
}

export default defineScenarios([
  { name: 'typical', label: '머무는 중', prepare: staying },
  {
    name: 'arriving',
    label: '오늘 도착',
    prepare: async (stage) => `/qrcode/${(await pass(stage, 1, 0)).code}`,
  },
  { name: 'office', label: '퇴실 기록 누락', prepare: office },
  {
    name: 'upcoming',
    label: '이용 기간 전',
    prepare: async (stage) => `/qrcode/${(await pass(stage, 0, 20)).code}`,
  },
  { name: 'cancelled', label: '취소된 예약', prepare: cancelled },
  { name: 'unknown', label: '없는 코드', prepare: async () => `/qrcode/${'0'.repeat(40)}` },
]);
