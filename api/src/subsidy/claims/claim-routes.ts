import { isStanding } from '../../bookings';
import type { Router, Services } from '../../platform';
import { ownSeat } from '../teams/access';
import { mayEditDocuments, mayFile, readEvidence } from './evidence';
import { fileClaim } from './file-claim';

export function claimRoutes(router: Router, services: Services): void {
  const { db, clock } = services;

  router.handle('GET /api/subsidy/participations/{id}', async ({ caller, params }) => {
    const { grant, person } = await ownSeat(db, params.id, caller.id);
    const evidence = await readEvidence(services, db, { grant, person });
    return {
      ...evidence,
      booked: grant.booking.memberId === caller.id,
      passCode: isStanding(grant.booking) ? person.passCode : null,
      mayEdit: mayEditDocuments(grant, evidence.claim, clock.today()),
      mayClaim: mayFile(grant, evidence.claim, clock.today()),
    };
  });

  router.handle('POST /api/subsidy/participations/{id}/claim', async (call) => {
    const { caller, params, body, once } = call;
    const filing = { ...body, personId: params.id, memberId: caller.id };
    await once((trx) => fileClaim(services, trx, filing));
    return { message: '지원금 청구를 접수했습니다.' };
  });
}
