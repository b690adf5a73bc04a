import { addDays } from '@workation/shared/rules/dates';
import { NOBODY_PLACED } from '@workation/shared/rules/party';
import { findRegion } from '@workation/shared/rules/regions';
import { WAYS_TO_BOOK_MORE } from '../../bookings';
import { type EventMap, type Services, type Trx, Refusal } from '../../platform';
import { judge } from '../programmes/judge';
import { weekendTestFor } from '../programmes/weekends';
import type { GrantRow } from '../tables';
import { seatBooker } from '../teams/seats';
import { NOBODY_APPLIED, costsOf, lockProgramme } from './grants';

type Request = EventMap['booking.requested'];

function employerRegionOf({ employerRegion }: Request['form']): string | undefined {
  if (!employerRegion) return undefined;
  const region = findRegion(employerRegion);
  if (!region) throw new Refusal('COMMON-0002', '근무지 지역을 목록에서 선택해 주세요.');
  return region.name;
}

/** Whether the member already holds, unpaid, as much of this programme's budget as one member may. */
async function isAtLimit(trx: Trx, code: string, { allowance }: Request): Promise<boolean> {
  const { unpaidIds, perProgramme } = allowance;
  if (unpaidIds.length < perProgramme) return false;
  const holding = await trx
    .selectFrom('subsidyGrants')
    .select('bookingId')
    .where('bookingId', 'in', unpaidIds)
    .where('programmeCode', '=', code)
    .where('status', '=', '배정')
    .execute();
  return holding.length >= perProgramme;
}

/**
 * Freezes the rule on a new booking and reserves its budget, in the booking's transaction. A stay
 * that gets nothing is still booked, unless the member had been shown a subsidy.
 */
export async function reserveBudget(services: Services, trx: Trx, request: Request): Promise<void> {
  const { booking, lines, programmeCode, form, placed } = request;
  if (!programmeCode || booking.regType !== 'GOVERNMENT') return;
  const applicants = form.participants ?? booking.headcount;
  if (applicants > booking.headcount) throw new Refusal('SUBSIDY-0004');
  const participants = Math.min(applicants, placed);
  if (participants > 0 && (await isAtLimit(trx, programmeCode, request))) {
    const message = `한 지원사업에서 결제 전인 예약은 ${request.allowance.perProgramme}건까지 둘 수 있습니다.`;
    throw new Refusal('SUBSIDY-0009', `${message} ${WAYS_TO_BOOK_MORE}`);
  }

  const programme = await lockProgramme(trx, programmeCode);
  if (!programme) return;

  const { startDate, endDate } = booking;
  const costs = costsOf(lines);
  const employerRegion = employerRegionOf(form);
  const party = { startDate, endDate, participants, costs, employerRegion };
  const verdict = judge(programme, party, await weekendTestFor(trx, programme.rule));
  if (verdict.amount < (form.expectedSubsidy ?? 0)) {
    throw new Refusal('SUBSIDY-0003', undefined, { amount: verdict.amount });
  }

  const isGranted = verdict.eligible && participants > 0;
  const whyNobody = placed > 0 ? NOBODY_APPLIED : NOBODY_PLACED;
  const isExcluded = !!employerRegion && programme.rule.excludedRegions.includes(employerRegion);
  const grant: GrantRow = await trx
    .insertInto('subsidyGrants')
    .values({
      bookingId: booking.id,
      programmeCode,
      programmeName: programme.name,
      rule: JSON.stringify(programme.rule),
      status: isGranted ? '배정' : '대상아님',
      reasons: JSON.stringify(participants > 0 ? verdict.reasons : [whyNobody]),
      applicants: isExcluded ? 0 : applicants < booking.headcount ? applicants : null,
      seats: isGranted ? participants : 0,
      paidNights: verdict.paidNights,
      costs: JSON.stringify(costs),
      expected: verdict.amount,
      held: verdict.ceiling,
      deadline: addDays(endDate, programme.rule.claimDays),
      remindOn: isGranted ? endDate : null,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (!isGranted) return;

  await trx
    .updateTable('subsidyProgrammes')
    .set({ committed: programme.committed + grant.held })
    .where('code', '=', programmeCode)
    .execute();
  await seatBooker(services, trx, { ...grant, booking }, employerRegion ?? null);
}
