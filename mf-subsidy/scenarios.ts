import type { RequestOf } from '@workation/shared/client';
import { addDays } from '@workation/shared/rules/dates';
import { RECEIPT_KIND } from '@workation/shared/rules/subsidy/rule';
import { book, ownSeat, workDay } from '@workation/shared/scenarios/bookings';
import { packageOfProgramme } from '@workation/shared/scenarios/packages';
import { type Stage, defineScenarios } from '@workation/shared/scenarios/stage';

type Ruling = RequestOf<'POST /api/console/subsidy/claims/{id}/decision'>['body'];

const COLLEAGUE = 'colleague@example.com';
const PEOPLE = [
  { name: '참가자 가', email: COLLEAGUE, department: '개발팀', companion: false },
  { name: '동반자 나', companion: true },
];

const teamPath = (bookingId: number): string => `/subsidy/bookings/${bookingId}`;
const claimPath = (seatId: number): string => `/subsidy/claims/${seatId}`;

/** A paid stay on the Jeju programme's package. Gives the booking's id. */
async function stay(
  stage: Stage,
  inDays: number,
  { nights = 3, headcount = 1, memberId = stage.memberId } = {},
): Promise<number> {
  const { id: packageId } = await packageOfProgramme(stage, 'jeju-2025');
  const status = inDays + nights < 0 ? '이용완료' : '결제완료';
  const startDate = addDays(stage.today, inDays);
  return (await book(stage, { packageId, status, startDate, nights, headcount, memberId })).id;
}

/** A stay for six, with an invited colleague, a companion and three free places. */
async function team(stage: Stage, inDays: number, memberId = stage.memberId): Promise<number> {
  const id = await stay(stage, inDays, { headcount: 6, memberId });
  const request = { params: { id }, body: { people: PEOPLE } };
  await stage.as(memberId)('POST /api/subsidy/bookings/{id}/people', request);
  return id;
}

/** The booker's seat on a stay that ended yesterday, with both office days worked. */
async function returned(stage: Stage, scansOut = true): Promise<number> {
  const { id, code } = await ownSeat(stage, await stay(stage, -4));
  await workDay(stage, code, addDays(stage.today, -3));
  await workDay(stage, code, addDays(stage.today, -2), scansOut);
  return id;
}

/** Files a claim with its documents, and has the demo officer rule on it in turn. */
async function claim(stage: Stage, ...rulings: Ruling[]): Promise<{ seatId: number; id: number }> {
  const { member, memberId } = stage;
  const params = { id: await returned(stage) };
  const { name, stay } = await member('GET /api/subsidy/participations/{id}', { params });
  for (const kind of [...stay.rule.documents, RECEIPT_KIND]) {
    const files = [new File([`가상의 ${kind}입니다.`], `${kind} 예시.txt`)];
    await member('POST /api/subsidy/participations/{id}/documents', {
      params,
      form: { kind },
      files,
    });
  }
  const account = { bank: '가상은행', number: String(memberId).padStart(12, '0'), holder: name };
  const body = { employerRegion: '서울', flight: 120_000, leisure: 0, account } as const;
  await member('POST /api/subsidy/participations/{id}/claim', { params, body });

  const id = (await member('GET /api/subsidy/participations/{id}', { params })).claim?.id ?? 0;
  for (const ruling of rulings) {
    await stage.as('officer')('POST /api/console/subsidy/claims/{id}/decision', {
      params: { id },
      body: ruling,
    });
  }
  return { seatId: params.id, id };
}

export default defineScenarios([
  {
    name: 'typical',
    label: '기본',
    async prepare(stage) {
      await claim(stage, { decision: 'approve' });
      await team(stage, 14);
      return '/subsidy';
    },
  },
  { name: 'team', label: '팀 명단', prepare: async (stage) => teamPath(await team(stage, 21)) },
  {
    name: 'invited',
    label: '초대받음',
    async prepare(stage) {
      await team(stage, 28, await stage.addMember('검수 회원'));
      const mail = (await stage.mails()).find(({ to }) => to === COLLEAGUE);
      return mail?.text.match(/\/subsidy\/invitation\?token=\S+/)?.[0] ?? '/subsidy/invitation';
    },
  },
  {
    name: 'not-eligible',
    label: '지원 대상 아님',
    prepare: async (stage) => teamPath(await stay(stage, 35, { nights: 1 })),
  },
  {
    name: 'claimable',
    label: '청구 가능',
    prepare: async (stage) => claimPath(await returned(stage)),
  },
  {
    name: 'missing-scan',
    label: '퇴실 누락',
    prepare: async (stage) => claimPath(await returned(stage, false)),
  },
  {
    name: 'sent-back',
    label: '보완 요청',
    async prepare(stage) {
      const { seatId } = await claim(stage, {
        decision: 'ask',
        note: '탑승권을 함께 올려 주세요.',
      });
      return claimPath(seatId);
    },
  },
  {
    name: 'paid',
    label: '감액 후 지급',
    async prepare(stage) {
      const reduce = { decision: 'approve', amount: 250_000, note: '수하물 요금 제외' } as const;
      return claimPath((await claim(stage, reduce, { decision: 'pay' })).seatId);
    },
  },
  {
    name: 'overlap',
    label: '겹치는 청구 (담당자)',
    role: 'officer',
    async prepare(stage) {
      await claim(stage);
      return `/console/claims/${(await claim(stage)).id}`;
    },
  },
]);
