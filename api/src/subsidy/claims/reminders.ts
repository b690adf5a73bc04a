import { type Day, addDays, daysBetween, formatDay } from '@workation/shared/rules/dates';
import { lockBooking } from '../../bookings';
import { notify } from '../../members';
import type { Services, Trx } from '../../platform';
import { type Grant, loadGrant, participantsOf } from '../budget/grants';
import { participationPath } from '../paths';
import { sendInvitation } from '../teams/invitations';
import { isClaimPeriod } from '../teams/progress';
import { claimsOf } from './claim-records';

/** The first reminder goes on check-out day, and these follow. */
const DAYS_BEFORE_DEADLINE = [3, 1];

function nextReminder(deadline: Day, today: Day): Day | null {
  return (
    DAYS_BEFORE_DEADLINE.map((days) => addDays(deadline, -days)).find((day) => day > today) ?? null
  );
}

async function remindTeam(services: Services, trx: Trx, grant: Grant, today: Day): Promise<void> {
  const claims = await claimsOf(trx, grant.people);
  const daysLeft = daysBetween(today, grant.deadline);
  for (const person of participantsOf(grant).filter(({ id }) => !claims.has(id))) {
    if (person.memberId === null) {
      await sendInvitation(services, trx, { grant, person });
      continue;
    }
    await notify(services, trx, {
      memberId: person.memberId,
      topic: 'subsidy',
      title:
        daysLeft > 0
          ? `지원금 청구 기한이 ${daysLeft}일 남았습니다`
          : '오늘 지원금 청구가 마감됩니다',
      body: `'${grant.booking.packageName}' 지원금을 ${formatDay(grant.deadline)}까지 청구해 주세요. 기한이 지나면 받을 수 없습니다.`,
      path: participationPath(person.id),
    });
  }
}

/** Reminds those who have not claimed. After downtime, missed reminders go as one. */
export async function remindToClaim(services: Services): Promise<void> {
  const today = services.clock.today();
  const due = await services.db
    .selectFrom('subsidyGrants')
    .select('bookingId')
    .where('remindOn', '<=', today)
    .execute();
  for (const { bookingId } of due) {
    await services.db.transaction().execute(async (trx) => {
      const grant = await loadGrant(trx, await lockBooking(trx, bookingId));
      if (!grant?.remindOn || grant.remindOn > today) return;
      await trx
        .updateTable('subsidyGrants')
        .set({ remindOn: nextReminder(grant.deadline, today) })
        .where('bookingId', '=', bookingId)
        .execute();
      if (isClaimPeriod(grant, today)) await remindTeam(services, trx, grant, today);
    });
  }
}
