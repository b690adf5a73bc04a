import { addDays } from '@workation/shared/rules/dates';
import { formatStay } from '@workation/shared/rules/format-stay';
import { NOBODY_PLACED } from '@workation/shared/rules/party';
import { ceilingFor, supportFor } from '@workation/shared/rules/subsidy/amount';
import { RETENTION_DAYS } from '@workation/shared/rules/subsidy/rule';
import { officeDaysOf } from '@workation/shared/rules/subsidy/stay';
import type { NewStay } from '../../bookings';
import { setRequiredDays } from '../../checkins';
import { notify } from '../../members';
import type { Db, EventMap, Hooks, Services, Trx } from '../../platform';
import { participationPath } from '../paths';
import { judge } from '../programmes/judge';
import { weekendTestFor } from '../programmes/weekends';
import type { GrantRow, ProgrammeRow } from '../tables';
import { seatBooker } from '../teams/seats';
import {
  type Grant,
  NOBODY_APPLIED,
  costsOf,
  loadGrant,
  lockProgramme,
  participantsOf,
} from './grants';

const NO_MORE_BUDGET = '남은 예산이 모자라, 늘어난 일정과 인원에는 지원금이 배정되지 않습니다.';

type Reservation = Pick<
  GrantRow,
  'status' | 'reasons' | 'seats' | 'paidNights' | 'costs' | 'expected' | 'held'
>;

/** The part of a grown stay that the grant's own budget still covers. */
function withinGrant(grant: Grant, wanted: Reservation): Reservation {
  const seats = Math.min(grant.seats, wanted.seats);
  const paidNights = Math.min(grant.paidNights, wanted.paidNights);
  const costs = { ...wanted.costs, lodging: Math.min(grant.costs.lodging, wanted.costs.lodging) };
  return {
    ...{ status: '배정', reasons: [NO_MORE_BUDGET], seats, paidNights, costs },
    expected: supportFor(grant.rule, paidNights, seats, costs).amount,
    held: ceilingFor(grant.rule, paidNights, seats, costs.lodging),
  };
}

/** Judges the new stay under the frozen rule, as if the grant had first given its budget back. */
async function reservationFor(
  db: Db,
  grant: Grant,
  { budget, committed }: ProgrammeRow,
  stay: NewStay,
): Promise<Reservation> {
  const { rule } = grant;
  const participants = Math.min(grant.applicants ?? Infinity, stay.placed);
  const party = { ...stay, participants, costs: costsOf(stay.lines) };
  const isWeekend = await weekendTestFor(db, rule);
  const reserve = (within: number): Reservation => {
    const verdict = judge({ rule, budget: within, committed: 0 }, party, isWeekend);
    const isGranted = verdict.eligible && participants > 0;
    const whyNobody = stay.placed > 0 ? NOBODY_APPLIED : NOBODY_PLACED;
    return {
      status: isGranted ? '배정' : '대상아님',
      reasons: participants > 0 ? verdict.reasons : [whyNobody],
      seats: isGranted ? participants : 0,
      paidNights: verdict.paidNights,
      costs: party.costs,
      expected: verdict.amount,
      held: verdict.ceiling,
    };
  };

  const [granted, wanted] = [reserve(budget - committed + grant.held), reserve(Infinity)];
  const lacksOnlyBudget = granted.status !== '배정' && wanted.status === '배정';
  return lacksOnlyBudget && grant.status === '배정' ? withinGrant(grant, wanted) : granted;
}

/** Nobody but the booker can say who stays behind. */
function rosterObstacle(grant: Grant, { seats }: Reservation, stay: NewStay): string | null {
  const overSeats = seats > 0 ? participantsOf(grant).length - seats : 0;
  const surplus = Math.max(grant.people.length - stay.headcount, overSeats);
  if (seats === 0 || surplus <= 0) return null;
  return `참가자 명단이 바뀐 인원보다 ${surplus}명 많습니다. 가지 않는 분을 명단에서 먼저 빼 주세요. 명단은 체크인 날까지 바꿀 수 있습니다.`;
}

export const subsidyAfter: Hooks['subsidyAfter'] = async (db, booking, stay) => {
  const grant = await loadGrant(db, booking);
  if (!grant) return null;
  const programme = await db
    .selectFrom('subsidyProgrammes')
    .selectAll()
    .where('code', '=', grant.programmeCode)
    .executeTakeFirstOrThrow();
  const next = await reservationFor(db, grant, programme, stay);
  const obstacle = rosterObstacle(grant, next, stay);
  return { before: grant.expected, after: next.expected, reasons: next.reasons, obstacle };
};

async function tellParticipants(
  services: Services,
  trx: Trx,
  { booking, people }: Grant,
  { status }: Reservation,
): Promise<void> {
  const lost = status === '배정' ? '' : '\n바뀐 일정은 지원금 대상이 아닙니다.';
  for (const { id, memberId } of people) {
    if (memberId === null || memberId === booking.memberId) continue;
    await notify(services, trx, {
      memberId,
      topic: 'subsidy',
      title: '참가하는 워케이션 예약이 변경되었습니다',
      body: `${booking.packageName}\n${formatStay(booking)}, ${booking.headcount}명${lost}`,
      path: participationPath(id),
    });
  }
}

/** Makes the budget, the deadlines and each pass's office days follow a booking that has changed. */
export async function reserveAgain(
  services: Services,
  trx: Trx,
  { booking, stay }: EventMap['booking.changed'],
): Promise<void> {
  const grant = await loadGrant(trx, booking);
  const programme = grant && (await lockProgramme(trx, grant.programmeCode));
  if (!grant || !programme) return;
  const next = await reservationFor(trx, grant, programme, stay);
  const isGranted = next.status === '배정';
  const deadline = addDays(booking.endDate, grant.rule.claimDays);
  await trx
    .updateTable('subsidyGrants')
    .set({
      ...next,
      reasons: JSON.stringify(isGranted ? [] : next.reasons),
      costs: JSON.stringify(next.costs),
      deadline,
      remindOn: isGranted ? booking.endDate : null,
      rosterRemindedOn: null,
    })
    .where('bookingId', '=', booking.id)
    .execute();
  await trx
    .updateTable('subsidyProgrammes')
    .set({ committed: programme.committed - grant.held + next.held })
    .where('code', '=', programme.code)
    .execute();

  await trx
    .updateTable('subsidyPeople')
    .set({ purgeOn: addDays(deadline, RETENTION_DAYS) })
    .where('bookingId', '=', booking.id)
    .where('purgeOn', '>', services.clock.today())
    .execute();
  await setRequiredDays(trx, booking.id, officeDaysOf(grant.rule, booking));
  await tellParticipants(services, trx, grant, next);
  if (isGranted && grant.status !== '배정' && grant.people.length === 0) {
    await seatBooker(services, trx, { ...grant, deadline }, null);
  }
}
