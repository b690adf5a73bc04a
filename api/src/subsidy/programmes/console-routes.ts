import type { ManagedProgramme } from '@workation/shared/contracts/subsidy/programmes';
import { formatWon } from '@workation/shared/rules/price';
import type { ClaimStatus } from '@workation/shared/rules/subsidy/claim-status';
import { sql } from 'kysely';
import {
  type Db,
  type Router,
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
} from '../../platform';
import { agencyOf } from './agency';
import { factsReplacedBy, programmeFacts } from './programme-facts';

async function listProgrammes(db: Db, agency: string): Promise<ManagedProgramme[]> {
  const sumOf = (...statuses: ClaimStatus[]) =>
    sql<number>`(
      select coalesce(sum(coalesce(approved, requested)), 0)::bigint from subsidy_claims
      where programme_code = subsidy_programmes.code and status in (${sql.join(statuses)})
    )`;
  const rows = await db
    .selectFrom('subsidyProgrammes')
    .selectAll()
    .select([
      sumOf('심사중', '보완요청').as('claimed'),
      sumOf('승인').as('approved'),
      sumOf('지급완료').as('paid'),
    ])
    .where('agency', '=', agency)
    .orderBy('year', 'desc')
    .orderBy('code')
    .execute();
  return rows.map(({ claimed, approved, paid, ...row }) => ({
    ...row,
    remaining: row.budget - row.committed,
    spending: { reserved: row.committed - claimed - approved - paid, claimed, approved, paid },
  }));
}

export function consoleProgrammeRoutes(router: Router, services: Services): void {
  const { db } = services;
  const record = (trx: Trx, actorId: number, action: string, code: string, detail: string) =>
    audit(services, trx, { actorId, action, target: `지원사업 ${code}`, detail });

  router.handle('GET /api/console/subsidy/programmes', async ({ caller }) => {
    const agency = await agencyOf(db, caller.id);
    return { agency, programmes: await listProgrammes(db, agency) };
  });

  router.handle('POST /api/console/subsidy/programmes', async ({ caller, body, once }) => {
    await once(async (trx) => {
      const agency = await agencyOf(trx, caller.id);
      const added = await trx
        .insertInto('subsidyProgrammes')
        .values({ ...body, agency, rule: JSON.stringify(body.rule) })
        .onConflict((conflict) => conflict.doNothing())
        .returning('code')
        .executeTakeFirst();
      if (!added) throw new Refusal('SUBSIDY-0006', undefined, { field: 'code' });
      const detail = `${body.name} · 예산 ${formatWon(body.budget)}`;
      await record(trx, caller.id, '지원사업 등록', body.code, detail);
    });
    return { message: '지원사업을 등록했습니다.' };
  });

  router.handle('PUT /api/console/subsidy/programmes/{code}', async (call) => {
    const { caller, params, body, once } = call;
    await once(async (trx) => {
      const current = await trx
        .selectFrom('subsidyProgrammes')
        .selectAll()
        .where('code', '=', params.code)
        .where('agency', '=', await agencyOf(trx, caller.id))
        .forNoKeyUpdate()
        .executeTakeFirst();
      if (!current) throw new Refusal('SUBSIDY-0001');
      const [before, after] = [programmeFacts(current), programmeFacts(body)];
      const facts = factsReplacedBy(after, before);
      assertSeen(body.version, { code: 'SUBSIDY-0007', version: current.version, facts });
      if (body.budget < current.committed) {
        const message = `예산은 이미 배정된 ${formatWon(current.committed)}보다 적을 수 없습니다.`;
        throw new Refusal('SUBSIDY-0008', message, { field: 'budget' });
      }
      await trx
        .updateTable('subsidyProgrammes')
        .set({ ...body, rule: JSON.stringify(body.rule), version: current.version + 1 })
        .where('code', '=', params.code)
        .execute();
      await record(trx, caller.id, '지원사업 수정', params.code, describeChanges(before, after));
    });
    return { message: '지원사업을 저장했습니다.' };
  });
}
