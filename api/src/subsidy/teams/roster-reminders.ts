import { type Day, addDays, formatDay } from '@workation/shared/rules/dates';
import { formatWon } from '@workation/shared/rules/price';
import { sql } from 'kysely';
import { lockBooking } from '../../bookings';
import { notify } from '../../members';
import type { Db, Services, Trx } from '../../platform';
import { type Grant, loadGrant, participantsOf } from '../budget/grants';
import { teamPath } from '../paths';
import { readProgress } from './progress';
import { teamFigures } from './team-figures';

const FIRST_DAYS_BEFORE = 3;
const LAST_DAYS_BEFORE = 1;

/** Stays that begin soon with empty seats, whose booker has not had the reminder that is due. */
function dueGrants(db: Db, today: Day) {
  return db
    .selectFrom('subsidyGrants')
    .innerJoin('bookings', 'bookings.id', 'subsidyGrants.bookingId')
    .select('bookingId')
    .where('subsidyGrants.status', '=', '배정')
    .where('startDate', '>=', today)
    .where('startDate', '<=', addDays(today, FIRST_DAYS_BEFORE))
    .where(
      sql<boolean>`(roster_reminded_on is null or (
        start_date <= ${addDays(today, LAST_DAYS_BEFORE)}
        and roster_reminded_on < start_date - ${sql.lit(LAST_DAYS_BEFORE)}
      ))`,
    )
    .where(
      sql<boolean>`seats > (
        select count(*) from subsidy_people where booking_id = bookings.id and not companion
      )`,
    );
}

async function remindBooker(services: Services, trx: Trx, grant: Grant, today: Day): Promise<void> {
  const { booking, seats } = grant;
  const participants = participantsOf(grant);
  const team = await readProgress(services, trx, grant, participants);
  const { expected, expectedIfFull } = teamFigures(grant, team, today);
  await notify(services, trx, {
    memberId: booking.memberId,
    topic: 'subsidy',
    title: `참가자 명단에 ${seats - participants.length}자리가 비어 있습니다`,
    body: [
      `'${booking.packageName}' 명단은 ${formatDay(booking.startDate)}까지만 바꿀 수 있고, 명단에 없는 사람은 지원금을 받을 수 없습니다.`,
      `지금 명단(${participants.length}명)의 예상 지원금은 ${formatWon(expected)}이고, ${seats}명을 모두 채우면 ${formatWon(expectedIfFull)}입니다.`,
    ].join('\n'),
    path: teamPath(booking.id),
  });
}

/** Tells bookers of empty seats before the roster locks. After downtime, reminders go as one. */
export async function remindOfRoster(services: Services): Promise<void> {
  const today = services.clock.today();
  for (const { bookingId } of await dueGrants(services.db, today).execute()) {
    await services.db.transaction().execute(async (trx) => {
      const grant = await loadGrant(trx, await lockBooking(trx, bookingId));
      const stillDue = dueGrants(trx, today).where('bookingId', '=', bookingId);
      if (!grant || !(await stillDue.executeTakeFirst())) return;
      await trx
        .updateTable('subsidyGrants')
        .set({ rosterRemindedOn: today })
        .where('bookingId', '=', bookingId)
        .execute();
      await remindBooker(services, trx, grant, today);
    });
  }
}
