import { formatWon } from '@workation/shared/rules/price';
import { sql } from 'kysely';
import { type Db, type Router, type Services, audit, sendCsv, toPage } from '../../platform';
import { openAccount } from '../claims/bank-account';
import { withEntitlements } from '../claims/entitlement';
import { agencyOf } from '../programmes/agency';
import { readAcceptedBy } from '../teams/accepted-by';
import { OVERLAPS } from './claim-queries';

const PAYMENT_COLUMNS = ['청구 번호', '사업', '이름', '은행', '계좌번호', '예금주', '지급액'];

function claimsIn(db: Db, agency: string, filter: { status?: string; programme?: string }) {
  return db
    .selectFrom('subsidyClaims as claim')
    .innerJoin('subsidyProgrammes as programme', 'programme.code', 'claim.programmeCode')
    .innerJoin('subsidyPeople as person', 'person.id', 'claim.personId')
    .where('programme.agency', '=', agency)
    .$if(Boolean(filter.status), (query) => query.where(sql`claim.status`, '=', filter.status))
    .$if(Boolean(filter.programme), (query) =>
      query.where('programme.code', '=', filter.programme ?? ''),
    );
}

/** Excel would take bare digits for a number, dropping leading zeros and rounding the rest. */
function asText(digits: string): string {
  return digits.replace(/(\d{4})(?=\d)/g, '$1-');
}

export function queueRoutes(router: Router, services: Services): void {
  const { db, clock } = services;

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
      filedAt: row.filedAt.toISOString(),
    }));
    return toPage(content, total, query);
  });

  router.handle('GET /api/console/subsidy/payments', async ({ caller, query, reply }) => {
    const agency = await agencyOf(db, caller.id);
    const unpaid = await claimsIn(db, agency, { ...query, status: '승인' })
      .selectAll('claim')
      .select(['person.name', 'programme.name as programmeName'])
      .orderBy('claim.id')
      .execute();
    // Money moves by this list, so a sum that the rule no longer gives must not be on it.
    const claims = (await withEntitlements(services, unpaid)).filter(
      ({ approved, entitled }) => (approved ?? 0) <= (entitled ?? 0),
    );
    const total = claims.reduce((sum, { approved }) => sum + (approved ?? 0), 0);
    await audit(services, db, {
      actorId: caller.id,
      action: '지급 명단 내려받기',
      target: agency,
      detail: `${claims.length}건, ${formatWon(total)}`,
    });
    const rows = claims.map((claim) => {
      const { bank = '', number = '', holder = '' } = openAccount(services, claim) ?? {};
      return [
        claim.id,
        claim.programmeName,
        claim.name,
        bank,
        asText(number),
        holder,
        claim.approved,
      ];
    });
    return sendCsv(reply, `지원금 지급 명단 ${clock.today()}.csv`, [PAYMENT_COLUMNS, ...rows]);
  });
}
