import { HOLDING_STATUSES } from '@workation/shared/rules/booking-status';
import { ceilingFor, shareOf } from '@workation/shared/rules/subsidy/amount';
import { lockBooking } from '../../bookings';
import { notify } from '../../members';
import type { EventMap, Services, Trx } from '../../platform';
import { claimsOf, moveClaim } from '../claims/claim-records';
import { isOpen } from '../claims/entitlement';
import { participationPath } from '../paths';
import type { ClaimRecord } from '../tables';
import { type Grant, loadGrant, participantsOf } from './grants';

const BOOKING_ENDED = '예약이 취소되어 청구를 종료했습니다.';

/**
 * Gives back all that the grant can no longer come to need, so what it holds only ever falls.
 * Call it once the team is final.
 */
export async function releaseUnneeded(
  trx: Trx,
  grant: Grant,
  status = grant.status,
): Promise<void> {
  const participants = participantsOf(grant);
  const claims = await claimsOf(trx, participants);
  const { lodging } = shareOf(grant.costs, participants.length || 1);
  const ceiling = ceilingFor(grant.rule, grant.paidNights, 1, lodging);
  const neededFor = (claim: ClaimRecord | undefined): number => {
    if (!claim) return status === '배정' ? ceiling : 0;
    // An open claim may yet be sent back and filed again for more.
    return isOpen(claim) ? ceiling : (claim.approved ?? 0);
  };
  const held = participants.reduce((sum, { id }) => sum + neededFor(claims.get(id)), 0);

  await trx
    .updateTable('subsidyGrants')
    .set({ held, status, remindOn: status === '배정' ? grant.remindOn : null })
    .where('bookingId', '=', grant.bookingId)
    .execute();
  await trx
    .updateTable('subsidyProgrammes')
    .set((row) => ({ committed: row('committed', '-', grant.held - held) }))
    .where('code', '=', grant.programmeCode)
    .execute();
}

/** A booking that ends early gives its budget back, and takes its open claims with it. */
export async function releaseOnEnd(
  services: Services,
  trx: Trx,
  { booking, to }: EventMap['booking.moved'],
): Promise<void> {
  if (HOLDING_STATUSES.includes(to)) return;
  const grant = await loadGrant(trx, booking);
  if (grant?.status !== '배정') return;

  for (const claim of (await claimsOf(trx, grant.people)).values()) {
    if (!isOpen(claim)) continue;
    await moveClaim(services, trx, claim, '반려', BOOKING_ENDED);
  }
  await releaseUnneeded(trx, grant, '취소');
  for (const { id, memberId } of grant.people) {
    if (memberId === null || memberId === booking.memberId) continue;
    await notify(services, trx, {
      memberId,
      topic: 'subsidy',
      title: '참가 예정이던 워케이션이 취소되었습니다',
      body: `'${booking.packageName}' 예약이 끝나 배정되었던 지원금도 함께 취소되었습니다.`,
      path: participationPath(id),
    });
  }
}

/** Once the deadline has passed, whatever was not claimed goes back to the programme. */
export async function releaseUnclaimed({ db, clock }: Services): Promise<void> {
  const due = await db
    .selectFrom('subsidyGrants')
    .select('bookingId')
    .where('status', '=', '배정')
    .where('deadline', '<', clock.today())
    .execute();
  for (const { bookingId } of due) {
    await db.transaction().execute(async (trx) => {
      const grant = await loadGrant(trx, await lockBooking(trx, bookingId));
      if (grant?.status === '배정') await releaseUnneeded(trx, grant, '마감');
    });
  }
}
