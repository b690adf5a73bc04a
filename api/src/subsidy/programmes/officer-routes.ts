import {
  type Facts,
  type Router,
  type Services,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
  versionOf,
} from '../../platform';
import { assignAgency, findAgency } from './agency';

const factsOf = (agency: string | null): Facts => ({ '소속 기관': agency ?? '' });

export function officerRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/console/subsidy/officers', async () => {
    const officers = await db
      .selectFrom('members')
      .leftJoin('subsidyOfficers', 'subsidyOfficers.memberId', 'members.id')
      .select(['id', 'name', 'email', 'agency'])
      .where('role', '=', 'OFFICER')
      .where('withdrawnAt', 'is', null)
      .orderBy('id')
      .execute();
    const agencies = await db
      .selectFrom('subsidyProgrammes')
      .select('agency')
      .union(db.selectFrom('subsidyOfficers').select('agency'))
      .execute();
    return {
      officers: officers.map((row) => ({ ...row, version: versionOf(factsOf(row.agency)) })),
      agencies: agencies.map(({ agency }) => agency).sort(),
    };
  });

  router.handle('PUT /api/console/subsidy/officers/{id}', async (call) => {
    const { caller, params, body, once } = call;
    await once(async (trx) => {
      // The member's row is the lock, since an officer with no agency has no other.
      const officer = await trx
        .selectFrom('members')
        .select('id')
        .where('id', '=', params.id)
        .where('role', '=', 'OFFICER')
        .forNoKeyUpdate()
        .executeTakeFirst();
      if (!officer) throw new Refusal('COMMON-0004', '지원사업 담당자가 아닌 회원입니다.');
      const facts = factsOf(await findAgency(trx, officer.id));
      assertSeen(body.version, { facts });
      await assignAgency(trx, officer.id, body.agency);
      await audit(services, trx, {
        actorId: caller.id,
        action: '담당자 기관 지정',
        target: `회원 ${officer.id}`,
        detail: describeChanges(facts, factsOf(body.agency)),
      });
    });
    return { message: '소속 기관을 저장했습니다.' };
  });
}
