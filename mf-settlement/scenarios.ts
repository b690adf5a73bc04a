import { book } from '@workation/shared/scenarios/bookings';
import { packagesOfHost } from '@workation/shared/scenarios/packages';
import { type Stage, defineScenarios } from '@workation/shared/scenarios/stage';

// Statements are issued on Mondays only, so these show the demo's own. Moving the clock gives more.

async function bookWithHost(stage: Stage, status: '결제대기' | '결제완료') {
  const [{ id: packageId = 0 } = {}] = await packagesOfHost(stage);
  return book(stage, { packageId, status });
}

async function newestStatement({ as }: Stage) {
  const [statement] = (await as('host')('GET /api/console/settlements')).content;
  if (!statement) throw new Error('정산서가 없습니다. 시계를 다음 월요일로 옮겨 주세요.');
  return statement;
}

export default defineScenarios([
  {
    name: 'typical',
    label: '호스트의 정산',
    role: 'host',
    async prepare(stage) {
      await bookWithHost(stage, '결제완료');
      return '/console/settlements';
    },
  },
  {
    name: 'correction',
    label: '정산한 뒤의 환불',
    role: 'host',
    async prepare(stage) {
      const [{ bookingId: id = 0 } = {}] = (await newestStatement(stage)).lines;
      const body = {
        amount: 10_000,
        reason: '온수가 나오지 않았습니다.',
        borneBy: 'HOST',
      } as const;
      await stage.as('host')('POST /api/console/bookings/{id}/refund', { params: { id }, body });
      return '/console/settlements/coming';
    },
  },
  {
    name: 'statement',
    label: '정산서 한 장',
    role: 'operator',
    prepare: async (stage) => `/console/settlements/${(await newestStatement(stage)).id}`,
  },
  {
    name: 'unchecked',
    label: '대조하지 않은 입금',
    role: 'operator',
    async prepare(stage) {
      const { id, totalPrice: amount } = await bookWithHost(stage, '결제대기');
      const request = { params: { id }, body: { amount } };
      await stage.as('host')('POST /api/console/bookings/{id}/deposit', request);
      return '/console/deposits';
    },
  },
]);
