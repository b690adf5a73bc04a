import type { BookingStatus } from '@workation/shared/rules/booking-status';
import { addDays } from '@workation/shared/rules/dates';
import { book } from '@workation/shared/scenarios/bookings';
import { samplePackage } from '@workation/shared/scenarios/packages';
import { type Stage, defineScenarios } from '@workation/shared/scenarios/stage';

const WISH_COUNT = 5;
const PASSWORD = 'workation-demo';
const TYPICAL_STATUSES: BookingStatus[] = ['이용완료', '결제완료', '결제대기', '승인대기'];
const ENDED_STATUSES: BookingStatus[] = ['만료', '반려', '취소', '환불', '환불대기'];
const OTHER_DEVICES = ['iPhone Safari/1', 'Windows Chrome/1 Whale/1'];

/** Each booking is of another package, so that none competes for the same rooms. */
async function bookEach(stage: Stage, statuses: BookingStatus[]): Promise<void> {
  for (const [index, status] of statuses.entries()) {
    await book(stage, { status, packageId: (await samplePackage(stage, -1 - index)).id });
  }
}

async function typical(stage: Stage): Promise<string> {
  const { member } = stage;
  await member('PUT /api/member/profile/phone', { body: { newPhoneNum: '01000000000' } });
  await member('PUT /api/member/profile/company', { body: { newCompany: '가상 주식회사' } });
  for (let nth = 1; nth <= WISH_COUNT; nth++) {
    const params = { packageId: (await samplePackage(stage, -nth)).id };
    await member('POST /api/wishlist/{packageId}', { params, query: { wishlist: 'true' } });
  }
  const { userId } = await member('GET /api/auth/userInfo');
  for (const device of OTHER_DEVICES) {
    const body = { userId, userPwd: PASSWORD };
    await stage.as('anonymous', { 'user-agent': device })('POST /api/auth/login', { body });
  }
  await bookEach(stage, TYPICAL_STATUSES);
  return '/mypage/profile';
}

async function expiredLink(stage: Stage): Promise<string> {
  const userId = `unverified-${stage.memberId}@example.com`;
  const visitor = stage.at(addDays(stage.today, -2)).as('anonymous');
  await visitor('POST /api/auth/join', {
    body: { userId, userPwd: PASSWORD, name: '인증 전 회원' },
  });
  const [mail] = await stage.mails();
  return mail?.text.match(/\/verify\?token=\S+/)?.[0] ?? '/verify';
}

export default defineScenarios([
  { name: 'typical', label: '일반적인 회원', prepare: typical },
  {
    name: 'every-status',
    label: '모든 상태의 예약',
    async prepare(stage) {
      await bookEach(stage, [...ENDED_STATUSES, ...TYPICAL_STATUSES]);
      return '/mypage/booking';
    },
  },
  {
    name: 'social',
    label: '이메일 없는 소셜 계정',
    async prepare(stage) {
      await stage.makeSocial();
      return '/mypage/profile';
    },
  },
  {
    name: 'suspended',
    label: '이용이 정지된 회원',
    async prepare(stage) {
      await bookEach(stage, ['결제완료']);
      const request = {
        params: { id: stage.memberId },
        body: { reason: '결제하지 않는 예약 요청을 반복했습니다.' },
      };
      await stage.as('operator')('POST /api/console/members/{id}/suspension', request);
      return '/mypage/booking';
    },
  },
  { name: 'expired-link', label: '만료된 인증 링크', prepare: expiredLink },
]);
