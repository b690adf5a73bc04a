import type { Team } from '@workation/shared/contracts/subsidy/teams';
import { type Router, type Services, sendCsv } from '../../platform';
import { type Grant, loadGrant, stayOf } from '../budget/grants';
import { bookedGrant, findBookedGrant } from './access';
import { bookedLines, lacksOffice } from './booked-lines';
import { bookerOf } from './invitations';
import { readProgress } from './progress';
import { isEditable } from './roster-changes';
import { teamSheet } from './team-export';
import { teamFigures } from './team-figures';

const MAX_STAYS_LISTED = 100;

async function describeTeam(services: Services, grant: Grant): Promise<Team> {
  const { db, clock } = services;
  const { booking, status, reasons, seats } = grant;
  const progress = await readProgress(services, db, grant, grant.people);
  return {
    stay: stayOf(grant),
    status,
    reasons,
    seats,
    ...teamFigures(grant, progress, clock.today()),
    lacksOffice: await lacksOffice(db, grant),
    headcount: booking.headcount,
    surcharge: booking.surcharge,
    totalPrice: booking.totalPrice,
    editable: isEditable(grant, clock.today()),
    lines: await bookedLines(db, booking),
    booker: await bookerOf(db, grant),
    people: progress.map(({ person, claim, days, status, acceptedBy }) => ({
      ...person,
      status,
      acceptedBy,
      mine: person.memberId === booking.memberId,
      daysMet: days.filter(({ required, met }) => required && met).length,
      daysRequired: days.filter(({ required }) => required).length,
      amount: claim?.approved ?? null,
    })),
  };
}

export function teamRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/subsidy/mine', async ({ caller }) => {
    const booked = db
      .selectFrom('bookings')
      .innerJoin('subsidyGrants', 'subsidyGrants.bookingId', 'bookings.id')
      .select('bookingId')
      .where('memberId', '=', caller.id);
    const joined = db
      .selectFrom('subsidyPeople')
      .select('bookingId')
      .where('memberId', '=', caller.id);
    const bookings = await db
      .selectFrom('bookings')
      .selectAll()
      .where('id', 'in', booked.union(joined))
      .orderBy('id', 'desc')
      .limit(MAX_STAYS_LISTED)
      .execute();

    const stays = [];
    for (const booking of bookings) {
      const grant = await loadGrant(db, booking);
      if (!grant) continue;
      const own = grant.people.filter(({ memberId }) => memberId === caller.id);
      const [progress] = await readProgress(services, db, grant, own);
      stays.push({
        stay: stayOf(grant),
        booked: booking.memberId === caller.id,
        participantId: progress?.person.id ?? null,
        status: progress?.status ?? grant.status,
      });
    }
    return stays;
  });

  router.handle('GET /api/subsidy/bookings/{id}', async ({ caller, params }) => {
    const grant = await findBookedGrant(db, params.id, caller.id);
    return { team: grant ? await describeTeam(services, grant) : null };
  });

  router.handle('GET /api/subsidy/bookings/{id}/export', async ({ caller, params, reply }) => {
    const grant = await bookedGrant(db, params.id, caller.id);
    const team = await readProgress(services, db, grant, grant.people);
    return sendCsv(reply, `예약 ${grant.bookingId} 출석·지출.csv`, teamSheet(grant, team));
  });
}
