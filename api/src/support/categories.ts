import {
  type Db,
  type Facts,
  type Router,
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
  isUniqueViolation,
  versionOf,
} from '../platform';

interface Category {
  id: number;
  categoryName: string;
  active: boolean;
  version: number;
}

function factsOf({ categoryName, active }: Pick<Category, 'categoryName' | 'active'>): Facts {
  return { 이름: categoryName, 상태: active ? '사용' : '숨김' };
}

async function readCategories(db: Db): Promise<Category[]> {
  const rows = await db
    .selectFrom('inquiryCategories')
    .select(['id', 'name as categoryName', 'active'])
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, version: versionOf(factsOf(row)) }));
}

/** Applies one change under a lock on all of them, so that one always remains to choose. */
async function changeCategories(trx: Trx, change: () => Promise<void>): Promise<void> {
  await trx.selectFrom('inquiryCategories').select('id').orderBy('id').forNoKeyUpdate().execute();
  await change().catch((error: unknown) => {
    throw isUniqueViolation(error) ? new Refusal('QNA-0010') : error;
  });
  if (!(await readCategories(trx)).some(({ active }) => active)) throw new Refusal('QNA-0011');
}

export function categoryRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/category', async () =>
    (await readCategories(db)).filter(({ active }) => active),
  );

  router.handle('GET /api/console/categories', () => readCategories(db));

  router.handle('POST /api/console/categories', async ({ caller, body, once }) => {
    await once((trx) =>
      changeCategories(trx, async () => {
        await trx.insertInto('inquiryCategories').values({ name: body.categoryName }).execute();
        await audit(services, trx, {
          actorId: caller.id,
          action: '문의 유형 추가',
          target: body.categoryName,
        });
      }),
    );
    return readCategories(db);
  });

  router.handle('PUT /api/console/categories/{id}', async ({ caller, params, body, once }) => {
    await once((trx) =>
      changeCategories(trx, async () => {
        const before = (await readCategories(trx)).find(({ id }) => id === params.id);
        if (!before) throw new Refusal('COMMON-0004');
        assertSeen(body.version, { facts: factsOf(before) });
        await trx
          .updateTable('inquiryCategories')
          .set({ name: body.categoryName, active: body.active })
          .where('id', '=', params.id)
          .execute();
        await audit(services, trx, {
          actorId: caller.id,
          action: '문의 유형 수정',
          target: body.categoryName,
          detail: describeChanges(factsOf(before), factsOf(body)),
        });
      }),
    );
    return readCategories(db);
  });
}
