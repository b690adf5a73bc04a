import { issueLink, startSession } from '@workation/api/auth';
import { changeWish } from '@workation/api/catalog';
import { addMember, updateMember } from '@workation/api/members';
import type { Services } from '@workation/api/platform';
import type { BookingStatus } from '@workation/shared/rules/booking-status';
import { demoBooking, samplePackageId } from '../samples';
import type { Scenario } from './scenario';

const WISH_COUNT = 5;
const TWO_DAYS_MS = 2 * 86_400_000;
const TYPICAL_STATUSES: BookingStatus[] = ['이용완료', '결제완료', '결제대기', '승인대기'];
const ENDED_STATUSES: BookingStatus[] = ['만료', '반려', '취소', '환불', '환불대기'];
const OTHER_DEVICES = ['iPhone Safari/1', 'Windows Chrome/1 Whale/1'];

/** Each booking is of another package, so that none competes for the same rooms. */
async function book(
  services: Services,
  memberId: number,
  statuses: BookingStatus[],
): Promise<void> {
  for (const [index, status] of statuses.entries()) {
    const packageId = await samplePackageId(services.db, index);
    await demoBooking(services, { memberId, status, packageId });
  }
}

async function typical(services: Services, memberId: number): Promise<string> {
  const { db } = services;
  await updateMember(db, memberId, { phoneNum: '01000000000', company: '가상 주식회사' });
  for (let nth = 0; nth < WISH_COUNT; nth++) {
    const wish = { memberId, packageId: await samplePackageId(db, nth), wanted: true };
    await db.transaction().execute((trx) => changeWish(services, trx, wish));
  }
  for (const device of OTHER_DEVICES) await startSession(services, db, memberId, device);
  await book(services, memberId, TYPICAL_STATUSES);
  return '/mypage/profile';
}

async function everyStatus(services: Services, memberId: number): Promise<string> {
  await book(services, memberId, [...ENDED_STATUSES, ...TYPICAL_STATUSES]);
  return '/mypage/booking';
}

async function social({ db }: Services, memberId: number): Promise<string> {
  await updateMember(db, memberId, { provider: 'KAKAO', email: null, verifiedAt: null });
  return '/mypage/profile';
}

async function expiredLink(services: Services, memberId: number): Promise<string> {
  const { db, clock } = services;
  const now = (): Date => new Date(clock.now().getTime() - TWO_DAYS_MS);
  const then = { ...services, clock: { ...clock, now } };
  const email = `unverified-${memberId}@example.com`;
  const visitorId = await addMember(then, db, { email, name: '인증 전 회원' });
  const token = await db
    .transaction()
    .execute((trx) => issueLink(then, trx, visitorId ?? memberId, 'join'));
  return `/verify?token=${token}`;
}

export const accountScenarios: Scenario[] = [
  { name: 'typical', label: '일반적인 회원', prepare: typical },
  { name: 'every-status', label: '모든 상태의 예약', prepare: everyStatus },
  { name: 'social', label: '이메일 없는 소셜 계정', prepare: social },
  { name: 'expired-link', label: '만료된 인증 링크', prepare: expiredLink },
];
