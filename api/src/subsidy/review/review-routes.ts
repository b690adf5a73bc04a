import { type Router, type Services, Refusal } from '../../platform';
import { participantsOf } from '../budget/grants';
import { readEvidence } from '../claims/evidence';
import { readAcceptedBy } from '../teams/accepted-by';
import { bookedLines } from '../teams/booked-lines';
import { OVERLAPS, agencyClaim } from './claim-queries';
import { decideClaim } from './decide';

export function reviewRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/console/subsidy/claims/{id}', async ({ caller, params }) => {
    const { grant, person } = await agencyClaim(db, params.id, caller.id);
    const { claim, ...evidence } = await readEvidence(services, db, { grant, person });
    if (!claim) throw new Refusal('COMMON-0004');
    const overlaps = await db
      .selectFrom('subsidyClaims as claim')
      .innerJoin('subsidyClaims as other', (join) => join.on(OVERLAPS))
      .innerJoin('subsidyProgrammes as programme', 'programme.code', 'other.programmeCode')
      .select(['other.id', 'other.startDate', 'other.endDate', 'other.status'])
      .select(['programme.name as programmeName', 'programme.agency'])
      .where('claim.id', '=', claim.id)
      .orderBy('other.id')
      .execute();

    return {
      ...evidence,
      claim,
      email: person.email,
      acceptedBy: (await readAcceptedBy(db, [person.id])).get(person.id) ?? null,
      consentedAt: person.consentedAt?.toISOString() ?? null,
      participants: participantsOf(grant).length,
      lines: await bookedLines(db, grant.booking),
      totalPrice: grant.booking.totalPrice,
      paidAt: grant.booking.paidAt?.toISOString() ?? null,
      overlaps: overlaps.map((other) => ({
        ...other,
        id: other.agency === grant.agency ? other.id : null,
      })),
    };
  });

  router.handle(
    'POST /api/console/subsidy/claims/{id}/decision',
    async ({ caller, params, body, once }) => {
      const ruling = { ...body, claimId: params.id, officerId: caller.id };
      return { message: await once((trx) => decideClaim(services, trx, ruling)) };
    },
  );
}
