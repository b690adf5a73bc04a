import type {
  Application,
  ApplicationForm,
} from '@workation/shared/contracts/support/applications';
import {
  APPLICATION_CONSENT_VERSION,
  APPLICATION_KINDS,
  type ApplicationKind,
} from '@workation/shared/rules/support';
import type { Selectable } from 'kysely';
import {
  type Router,
  type Services,
  type Tables,
  Refusal,
  audit,
  queueMail,
  toPage,
} from '../../platform';

function describe(row: Selectable<Tables['applications']>): Application {
  return { ...row, createdAt: row.createdAt.toISOString() };
}

/** Only the operator is mailed: a public form must not send mail to an address of its choosing. */
export async function receiveApplication(
  services: Services,
  kind: ApplicationKind,
  { company, contactName, email, phone, region, teamSize, message }: ApplicationForm,
): Promise<{ message: string }> {
  const { db, clock, settings } = services;
  const label = APPLICATION_KINDS[kind];
  await db.transaction().execute(async (trx) => {
    await trx
      .insertInto('applications')
      .values({
        kind,
        company,
        contactName,
        email,
        phone,
        region,
        teamSize,
        message,
        consentVersion: APPLICATION_CONSENT_VERSION,
        createdAt: clock.now(),
      })
      .execute();
    await queueMail(services, trx, {
      to: settings.OPERATOR_EMAIL,
      subject: `[워케이션] 새 ${label}가 접수되었습니다`,
      text: `접수함에서 내용을 확인해 주세요.\n\n${settings.PUBLIC_URL}/console/applications`,
    });
  });
  return { message: `${label}가 접수되었습니다.` };
}

export function applicationRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('POST /api/partner', ({ body }) => receiveApplication(services, 'PARTNER', body));
  router.handle('POST /api/business', ({ body }) => receiveApplication(services, 'BUSINESS', body));

  router.handle('GET /api/console/applications', async ({ query }) => {
    let matches = db.selectFrom('applications');
    if (query.kind) matches = matches.where('kind', '=', query.kind);
    if (query.status) matches = matches.where('status', '=', query.status);
    const { total } = await matches
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const rows = await matches
      .selectAll()
      .orderBy('id', 'desc')
      .limit(query.size)
      .offset(query.page * query.size)
      .execute();
    return toPage(rows.map(describe), total, query);
  });

  router.handle('PUT /api/console/applications/{id}', ({ caller, params, body }) =>
    db.transaction().execute(async (trx) => {
      const row = await trx
        .updateTable('applications')
        .set(body)
        .where('id', '=', params.id)
        .returningAll()
        .executeTakeFirstOrThrow(() => new Refusal('APPLY-0002'));
      const label = APPLICATION_KINDS[row.kind];
      await audit(services, trx, {
        actorId: caller.id,
        action: `${label} 처리`,
        target: `${label} ${row.id}`,
        detail: row.status,
      });
      return describe(row);
    }),
  );
}
