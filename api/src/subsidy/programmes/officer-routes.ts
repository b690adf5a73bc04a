import { type Router, type Services, Refusal, audit } from '../../platform';
import { assignAgency } from './agency';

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
    return { officers, agencies: agencies.map(({ agency }) => agency).sort() };
  });

  router.handle('PUT /api/console/subsidy/officers/{id}', ({ caller, params, body }) =>
    db.transaction().execute(async (trx) => {
      const officer = await trx
        .selectFrom('members')
        .select('id')
        .where('id', '=', params.id)
        .where('role', '=', 'OFFICER')
        .executeTakeFirst();
      if (!officer) throw new Refusal('COMMON-0004', '지원사업 담당자가 아닌 회원입니다.');
      await assignAgency(trx, officer.id, body.agency);
      await audit(services, trx, {
        actorId: caller.id,
        action: '담당자 기관 지정',
        target: `회원 ${officer.id}`,
        detail: body.agency,
      });
      return { message: '소속 기관을 저장했습니다.' };
    }),
  );
}
