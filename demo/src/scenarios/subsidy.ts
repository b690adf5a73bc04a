import type { Services } from '@workation/api/platform';
import {
  type Grant,
  addPeople,
  bookedGrant,
  invitationToken,
  participationPath,
  teamPath,
} from '@workation/api/subsidy';
import { addDays } from '@workation/shared/rules/dates';
import { demoClaim, demoReturn, demoStay } from '../samples';
import { memberIdOf } from './member-id';
import type { Scenario } from './scenario';

const PEOPLE = [
  { name: '참가자 가', email: 'colleague@example.com', department: '개발팀', companion: false },
  { name: '동반자 나', email: '', department: '', companion: true },
];

/** A stay for six, with an invited colleague, a companion and three free places. */
async function team(services: Services, memberId: number, daysAhead: number): Promise<Grant> {
  const { db, clock } = services;
  const startDate = addDays(clock.today(), daysAhead);
  const bookingId = await demoStay(services, memberId, { startDate, headcount: 6 });
  await db.transaction().execute(async (trx) => {
    const people = PEOPLE.map((person) => ({ ...person, phone: '' }));
    await addPeople(services, trx, await bookedGrant(trx, bookingId, memberId), people);
  });
  return bookedGrant(db, bookingId, memberId);
}

export const subsidyScenarios: Scenario[] = [
  {
    name: 'typical',
    label: '기본',
    async prepare(services: Services, memberId: number): Promise<string> {
      await demoClaim(services, memberId, { decision: 'approve', note: '' });
      await team(services, memberId, 14);
      return '/subsidy';
    },
  },
  {
    name: 'team',
    label: '팀 명단',
    prepare: async (services, memberId) => teamPath((await team(services, memberId, 21)).bookingId),
  },
  {
    name: 'invited',
    label: '초대받음',
    async prepare(services: Services): Promise<string> {
      const { people } = await team(
        services,
        await memberIdOf(services, 'team.mf-subsidy@example.com'),
        28,
      );
      return `/subsidy/invitation?token=${invitationToken(services, people[1]?.id ?? 0)}`;
    },
  },
  {
    name: 'not-eligible',
    label: '지원 대상 아님',
    async prepare(services: Services, memberId: number): Promise<string> {
      const startDate = addDays(services.clock.today(), 35);
      return teamPath(await demoStay(services, memberId, { startDate, nights: 1 }));
    },
  },
  {
    name: 'claimable',
    label: '청구 가능',
    prepare: async (services, memberId) =>
      participationPath((await demoReturn(services, memberId)).person.id),
  },
  {
    name: 'missing-scan',
    label: '퇴실 누락',
    prepare: async (services, memberId) =>
      participationPath((await demoReturn(services, memberId, true)).person.id),
  },
  {
    name: 'sent-back',
    label: '보완 요청',
    async prepare(services: Services, memberId: number): Promise<string> {
      const ask = { decision: 'ask', note: '탑승권을 함께 올려 주세요.' } as const;
      return participationPath((await demoClaim(services, memberId, ask)).personId);
    },
  },
  {
    name: 'paid',
    label: '감액 후 지급',
    async prepare(services: Services, memberId: number): Promise<string> {
      const reduce = { decision: 'approve', amount: 250_000, note: '수하물 요금 제외' } as const;
      const { personId } = await demoClaim(services, memberId, reduce, {
        decision: 'pay',
        note: '',
      });
      return participationPath(personId);
    },
  },
  {
    name: 'overlap',
    label: '겹치는 청구 (담당자)',
    async prepare(services: Services, memberId: number): Promise<string> {
      await demoClaim(services, memberId);
      return `/console/claims/${(await demoClaim(services, memberId)).claimId}`;
    },
  },
];
