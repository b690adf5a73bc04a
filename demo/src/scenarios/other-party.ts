import { Refusal } from '@workation/api/platform';
import type { Stage } from '@workation/shared/scenarios/stage';

/** Does one thing that the member is waiting for, the newest, and says what. */
type Act = (stage: Stage) => Promise<string>;

function nothingWaits(what: string): never {
  throw new Refusal('COMMON-0002', `이 회원에게는 ${what} 없습니다.`);
}

const newest = <Item extends { id: number }>(items: Item[]): Item | undefined =>
  items.toSorted((a, b) => b.id - a.id)[0];

/** A booking's open change waits in its place. */
async function bookingIn({ member }: Stage, wanted: string) {
  const bookings = await member('GET /api/booking');
  return newest(bookings.filter((booking) => (booking.change ?? booking).status === wanted));
}

const approve: Act = async (stage) => {
  const { id, change } =
    (await bookingIn(stage, '승인대기')) ?? nothingWaits('승인을 기다리는 예약이');
  const operator = stage.as('operator');
  if (change)
    await operator('POST /api/console/changes/{id}/approve', { params: { id: change.id } });
  else await operator('POST /api/console/bookings/{id}/approve', { params: { id } });
  return `${id}번 ${change ? '예약의 변경' : '예약'}을 승인했습니다.`;
};

const pay: Act = async (stage) => {
  const { id, totalPrice, change } =
    (await bookingIn(stage, '결제대기')) ?? nothingWaits('결제를 기다리는 예약이');
  await stage.as('operator')('POST /api/console/bookings/{id}/deposit', {
    params: { id },
    body: { amount: change?.due ?? totalPrice },
  });
  return `${id}번 예약의 입금을 확인했습니다.`;
};

const answer: Act = async ({ member, as }) => {
  const { content } = await member('GET /api/qna', { query: { size: 100, sort: 'id,desc' } });
  const open = content.filter(({ answeredAt, delYn }) => !answeredAt && delYn !== 'Y');
  const { id } = newest(open) ?? nothingWaits('답변을 기다리는 문의가');
  const body = { answerContent: '검수용 답변입니다. 문의하신 내용을 확인했습니다.' };
  await as('operator')('PUT /api/console/inquiries/{id}/answer', { params: { id }, body });
  return `${id}번 문의에 답변했습니다.`;
};

export const ACTS = { approve, pay, answer };
