import { findBank } from '@workation/shared/rules/banks';
import { sql } from 'kysely';
import { type Router, type Services, toPage } from '../../platform';
import { openAccount } from '../claims/bank-account';
import { withEntitlements } from '../claims/entitlement';
import { agencyOf } from '../programmes/agency';
import { readAcceptedBy } from '../teams/accepted-by';
import { OVERLAPS, claimsIn } from './claim-queries';

export function queueRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/console/subsidy/claims', async ({ caller, query }) => {
    const claims = claimsIn(db, await agencyOf(db, caller.id), query);
    const { total } = await claims
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();
    const rows = await claims
      .selectAll('claim')
      .select(['person.name', 'programme.name as programmeName'])
      .select(
        sql<boolean>`exists (select from subsidy_claims other where ${OVERLAPS})`.as('overlapping'),
      )
      .orderBy('claim.id')
      .limit(query.size)
      .offset(query.page * query.size)
      .execute();
    const personIds = rows.map(({ personId }) => personId);
    const accounts = await readAcceptedBy(db, personIds);
    const content = (await withEntitlements(services, rows)).map((row) => ({
      ...row,
      acceptedBy: accounts.get(row.personId) ?? null,
      isBankUnknown: row.status === '승인' && !findBank(openAccount(services, row)?.bank ?? ''),
      filedAt: row.filedAt.toISOString(),
    }));
    return toPage(content, total, query);
  });
}
