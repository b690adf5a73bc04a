import { type Booking, findBooking } from '@workation/api/bookings';
import {
  issuePersonalPass,
  readLines,
  recordOfficeScan,
  recordScan,
} from '@workation/api/checkins';
import type { Services } from '@workation/api/platform';
import { addDays, startOfDayInSeoul } from '@workation/shared/rules/dates';
import { type DemoBooking, demoBooking } from '../samples';
import type { Scenario } from './scenario';

const HOUR_MS = 3_600_000;
const REQUIRED_MINUTES = 240;

/** Books the demo host's `nth` private package, so that no two scenarios compete for rooms. */
async function stay(services: Services, nth: number, wanted: DemoBooking): Promise<Booking> {
  const { id: packageId } = await services.db
    .selectFrom('packages')
    .innerJoin('members', 'members.id', 'packages.hostId')
    .select('packages.id')
    .where('email', '=', 'host@example.com')
    .where('status', '=', 'PUBLISHED')
    .where('regType', '=', 'PRIVATE')
    .orderBy('packages.id')
    .limit(1)
    .offset(nth)
    .executeTakeFirstOrThrow();
  const { booking } = await demoBooking(services, { packageId, nights: 3, ...wanted });
  return findBooking(services.db, booking.id);
}

function passScenario(
  nth: number,
  name: string,
  label: string,
  { status, inDays }: Pick<DemoBooking, 'status'> & { inDays: number },
  /** Adds to the booking, and may give another code to show. */
  finish?: (services: Services, booking: Booking) => Promise<string | void>,
): Scenario {
  return {
    name,
    label,
    async prepare(services, memberId) {
      const startDate = addDays(services.clock.today(), inDays);
      const booking = await stay(services, nth, { memberId, status, startDate });
      return `/qrcode/${(await finish?.(services, booking)) ?? booking.qrCode}`;
    },
  };
}

async function checkInAndEat(services: Services, { id, hostId, qrCode }: Booking): Promise<void> {
  for (const { id: bookingOptionId, productCategory } of await readLines(services.db, id)) {
    if (!['ACCOMMODATION', 'RESTAURANT'].includes(productCategory)) continue;
    const div = productCategory === 'ACCOMMODATION' ? 'I' : 'U';
    const scan = { code: qrCode ?? '', bookingOptionId, div } as const;
    await services.db
      .transaction()
      .execute((trx) => recordScan(services, trx, { id: hostId, role: 'HOST' }, scan));
  }
}

/** The first day has full hours, and the second lacks its scan out. */
async function workTwoDays(services: Services, { id, startDate }: Booking): Promise<string> {
  const { id: passId, code } = await services.db.transaction().execute((trx) =>
    issuePersonalPass(services, trx, {
      bookingId: id,
      holderName: '예시 참가자',
      requiredMinutes: REQUIRED_MINUTES,
    }),
  );
  const scans = [
    ['I', 9],
    ['O', 14],
    ['I', 24 + 9],
  ] as const;
  for (const [div, hours] of scans) {
    const at = new Date(startOfDayInSeoul(startDate).getTime() + hours * HOUR_MS);
    await recordOfficeScan(services, services.db, { passId, div, at });
  }
  return code;
}

export const qrcodeScenarios: Scenario[] = [
  passScenario(0, 'typical', '머무는 중', { status: '결제완료', inDays: 0 }, checkInAndEat),
  passScenario(1, 'arriving', '오늘 도착', { status: '결제완료', inDays: 0 }),
  passScenario(2, 'office', '퇴실 기록 누락', { status: '결제완료', inDays: -2 }, workTwoDays),
  passScenario(0, 'upcoming', '이용 기간 전', { status: '결제완료', inDays: 20 }),
  passScenario(1, 'cancelled', '취소된 예약', { status: '환불대기', inDays: 20 }),
  { name: 'unknown', label: '없는 코드', prepare: async () => `/qrcode/${'0'.repeat(40)}` },
];
