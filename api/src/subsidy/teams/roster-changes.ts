import type { Person } from '@workation/shared/contracts/subsidy/teams';
import type { Day } from '@workation/shared/rules/dates';
import { notify } from '../../members';
import { type Services, type Trx, Refusal } from '../../platform';
import type { Grant } from '../budget/grants';
import { readOfficeDays } from '../claims/office-days';
import { checkPerson } from '../roster/check-person';
import type { Seat } from './access';
import { type Room, fitInto } from './fit';
import { sendInvitation } from './invitations';
import { addPerson, clearSeat } from './seats';

/** Check-in day still counts, since a stay may be booked on it. */
export function isEditable({ status, booking }: Grant, today: Day): boolean {
  return status === '배정' && today <= booking.startDate;
}

export function assertEditable(grant: Grant, today: Day): void {
  if (isEditable(grant, today)) return;
  const message = grant.status === '배정' ? undefined : '지원금이 배정된 예약이 아닙니다.';
  throw new Refusal('SUBSIDY-0014', message);
}

export function roomOf({ people, seats, booking }: Grant): Room {
  const booker = people.find(({ memberId }) => memberId === booking.memberId);
  return { people, seats, headcount: booking.headcount, booker };
}

/** Adds everyone or no one. */
export async function addPeople(
  services: Services,
  trx: Trx,
  grant: Grant,
  typed: readonly Person[],
): Promise<void> {
  assertEditable(grant, services.clock.today());
  const newcomers = fitInto(roomOf(grant), typed.map(checkPerson));
  const bad = newcomers.find(({ problems }) => problems.length > 0);
  if (bad) {
    const who = typed.length > 1 ? `${newcomers.indexOf(bad) + 1}번째 사람: ` : '';
    throw new Refusal('SUBSIDY-0013', who + bad.problems.join(' '));
  }
  for (const newcomer of newcomers) {
    const person = await addPerson(trx, grant, newcomer);
    if (!person.companion) await sendInvitation(services, trx, { grant, person });
  }
}

/** Gives the person's files, to delete after the commit. */
export async function removePerson(services: Services, trx: Trx, seat: Seat): Promise<string[]> {
  const { grant, person } = seat;
  assertEditable(grant, services.clock.today());
  const days = (await readOfficeDays(services, trx, grant, [person])).get(person.id) ?? [];
  if (days.some(({ scanned }) => scanned)) {
    throw new Refusal('SUBSIDY-0014', `${person.name}님은 이미 도착해 입실 기록이 있습니다.`);
  }
  const keys = await clearSeat(services, trx, person);
  await trx.deleteFrom('subsidyPeople').where('id', '=', person.id).execute();
  if (person.memberId !== null && person.memberId !== grant.booking.memberId) {
    await notify(services, trx, {
      memberId: person.memberId,
      topic: 'subsidy',
      title: '워케이션 참가자 명단에서 빠졌습니다',
      body: `예약자가 '${grant.booking.packageName}' 명단을 바꿨습니다. 근무 패스는 더 이상 쓸 수 없고, 올린 서류는 삭제했습니다.`,
      path: '/subsidy/mine',
    });
  }
  return keys;
}
