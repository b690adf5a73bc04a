import {
  type Db,
  type Router,
  type Services,
  type Trx,
  Refusal,
  audit,
  isUniqueViolation,
} from '../platform';

interface Category {
  id: number;
  categoryName: string;
  active: boolean;
}

function readCategories(db: Db): Promise<Category[]> {
  return db
    .selectFrom('inquiryCategories')
    .select(['id', 'name as categoryName', 'active'])
    .orderBy('id')
    .execute();
}

/** Applies one change under a lock on all of them, so that one always remains to choose. */
function changeCategories(db: Db, change: (trx: Trx) => Promise<void>): Promise<Category[]> {
  return db.transaction().execute(async (trx) => {
    await trx.selectFrom('inquiryCategories').select('id').orderBy('id').forNoKeyUpdate().execute();
    await change(trx).catch((error: unknown) => {
      throw isUniqueViolation(error) ? new Refusal('QNA-0010') : error;
    });
    const categories = await readCategories(trx);
    if (!categories.some(({ active }) => active)) throw new Refusal('QNA-0011');
    return categories;
  });
}

export function categoryRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/category', async () =>
    (await readCategories(db)).filter(({ active }) => active),
  );

  router.handle('GET /api/console/categories', () => readCategories(db));

  router.handle('POST /api/console/categories', ({ caller, body: { categoryName } }) =>
    changeCategories(db, async (trx) => {
      await trx.insertInto('inquiryCategories').values({ name: categoryName }).execute();
      await audit(services, trx, {
        actorId: caller.id,
        action: '문의 유형 추가',
        target: categoryName,
      });
    }),
  );

  router.handle('PUT /api/console/categories/{id}', ({ caller, params, body }) =>
    changeCategories(db, async (trx) => {
      await trx
        .updateTable('inquiryCategories')
        .set({ name: body.categoryName, active: body.active })
        .where('id', '=', params.id)
        .returning('id')
        .executeTakeFirstOrThrow(() => new Refusal('COMMON-0004'));
      await audit(services, trx, {
        actorId: caller.id,
        action: '문의 유형 수정',
        target: body.categoryName,
        detail: body.active ? '사용' : '숨김',
      });
    }),
  );
}
