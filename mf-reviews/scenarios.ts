import { book } from '@workation/shared/scenarios/bookings';
import { packagesOfHost } from '@workation/shared/scenarios/packages';
import { type Stage, defineScenarios } from '@workation/shared/scenarios/stage';

const MY_REVIEWS = '/mypage/reviews';

/** At the demo host's `nth` package. */
async function completeStay(stage: Stage, nth: number) {
  const packageId = (await packagesOfHost(stage))[nth]?.id ?? 0;
  return book(stage, { packageId, status: '이용완료' });
}

async function review(stage: Stage, nth: number, content: string) {
  const { id: bookingId } = await completeStay(stage, nth);
  const body = { bookingId, rating: 4, wifi: 5, desk: 3, content };
  return stage.member('POST /api/reviews', { body });
}

export default defineScenarios([
  {
    name: 'typical',
    label: '쓸 후기와 답글이 달린 후기',
    async prepare(stage) {
      const { id } = await review(stage, 0, '조용해서 일이 잘됐습니다. 의자는 조금 딱딱했어요.');
      const body = { content: '고맙습니다. 의자는 이번 달에 바꿀 예정입니다.' };
      await stage.as('host')('POST /api/console/reviews/{id}/reply', { params: { id }, body });
      await completeStay(stage, 1);
      return MY_REVIEWS;
    },
  },
  {
    name: 'hidden',
    label: '운영자가 숨긴 후기',
    async prepare(stage) {
      const { id } = await review(stage, 0, '같이 일할 분은 010-0000-0000으로 연락 주세요.');
      const body = { reason: '연락처가 적혀 있습니다.' };
      await stage.as('operator')('POST /api/console/reviews/{id}/hide', { params: { id }, body });
      return MY_REVIEWS;
    },
  },
  {
    name: 'unanswered',
    label: '답글을 기다리는 후기',
    role: 'host',
    async prepare(stage) {
      await review(stage, 0, '화상 회의가 한 번도 끊기지 않았습니다.');
      return '/console/reviews?state=unanswered';
    },
  },
]);
