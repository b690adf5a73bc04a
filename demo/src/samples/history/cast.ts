import type { Services } from '@workation/api/platform';
import type { Stage } from '@workation/shared/scenarios/stage';
import { demoMemberId } from '../quietly';
import type { Timeline } from './timeline';

/** Nobody's names. These guests have no address, so they are sent nothing and cannot log in. */
const GUESTS = [
  ['김가상', '가상 소프트'],
  ['이예시', '예시 디자인'],
  ['박견본', '견본 미디어'],
  ['최샘플', '샘플 랩스'],
  ['정모의', null],
  ['한가명', '가상 물산'],
  ['윤시범', '예시 출판'],
  ['오본보기', null],
  ['서허구', '견본 건축'],
  ['임상상', '샘플 게임즈'],
  ['문가공', null],
] as const;

export interface Place {
  id: number;
  hostId: number;
}

/** Who and what the demo's history is played with. */
export interface Cast {
  services: Services;
  stage: Stage;
  time: Timeline;
  memberId: number;
  operatorId: number;
  /** Any whole number gives one of the guests. */
  guest(nth: number): number;
  /** The newest sample package whose name starts so. */
  place(name: string): Place;
}

export async function gatherCast(services: Services, stage: Stage, time: Timeline): Promise<Cast> {
  const { db } = services;
  const createdAt = time.at(-90, '12:00');
  const guests = await db
    .insertInto('members')
    .values(GUESTS.map(([name, company]) => ({ name, company, email: null, createdAt })))
    .returning('id')
    .execute();
  const packages = await db
    .selectFrom('packages')
    .select(['id', 'name', 'hostId'])
    .orderBy('id', 'desc')
    .execute();
  return {
    services,
    stage,
    time,
    memberId: await demoMemberId(services, 'member@example.com'),
    operatorId: await demoMemberId(services, 'operator@example.com'),
    guest: (nth) => guests[nth % guests.length]?.id ?? 0,
    place(name) {
      const found = packages.find((each) => each.name.startsWith(name));
      if (!found) throw new Error(`No sample package is called ${name}`);
      return found;
    },
  };
}
