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
  type Db,
  type Facts,
  type Router,
  type Services,
  type Tables,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
  queueMail,
  toPage,
  versionOf,
} from '../../platform';

type Row = Selectable<Tables['applications']>;

const factsOf = ({ status, memo }: Row): Facts => ({ '처리 상태': status, 메모: memo });

function describe(row: Row): Application {
  return { ...row, createdAt: row.createdAt.toISOString(), version: versionOf(factsOf(row)) };
}

/** Only the operator is mailed: a public form must not send mail to an address of its choosing. */
export async function receiveApplication(
  services: Services,
  trx: Trx,
  kind: ApplicationKind,
  { company, contactName, email, phone, region, teamSize, message }: ApplicationForm,
): Promise<{ message: string }> {
  const { clock, settings } = services;
  const label = APPLICATION_KINDS[kind];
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
  return { message: `${label}가 접수되었습니다.` };
}

export function applicationRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('POST /api/partner', ({ body, once }) =>
    once((trx) => receiveApplication(services, trx, 'PARTNER', body)),
  );
  router.handle('POST /api/business', ({ body, once }) =>
    once((trx) => receiveApplication(services, trx, 'BUSINESS', body)),
  );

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

  router.handle('PUT /api/console/applications/{id}', async ({ caller, params, body, once }) => {
    const { version, ...handling } = body;
    const withId = (from: Db) =>
      from.selectFrom('applications').selectAll().where('id', '=', params.id);
    const missing = (): Refusal => new Refusal('APPLY-0002');
    await once(async (trx) => {
      const before = await withId(trx).forUpdate().executeTakeFirstOrThrow(missing);
      assertSeen(version, { facts: factsOf(before) });
      await trx.updateTable('applications').set(handling).where('id', '=', params.id).execute();
      const label = APPLICATION_KINDS[before.kind];
      const detail = describeChanges(factsOf(before), factsOf({ ...before, ...handling }));
      if (!detail) return;
      const entry = { action: `${label} 처리`, target: `${label} ${params.id}`, detail };
      await audit(services, trx, { ...entry, actorId: caller.id });
    });
    return describe(await withId(db).executeTakeFirstOrThrow(missing));
  });
}
