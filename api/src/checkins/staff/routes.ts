import { ownPackage } from '../../catalog';
import { type Router, type Services, Refusal, audit, containing, toPage } from '../../platform';
import { auditEntryOf, inviteStaff } from './invitations';
import { namedPosts, removePosts } from './posts';

const SEARCHED = ['packageStaff.name', 'email', 'packages.name'] as const;

export function staffRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/console/staff', async ({ caller, query }) => {
    const all = namedPosts(db).where((eb) =>
      eb.or(SEARCHED.map((text) => eb(text, 'ilike', containing(query.q)))),
    );
    const own = caller.role === 'OPERATOR' ? all : all.where('hostId', '=', caller.id);
    const posts = await own
      .orderBy('packageStaff.id', 'desc')
      .limit(query.size)
      .offset(query.page * query.size)
      .execute();
    const { total } = await own
      .clearSelect()
      .select((eb) => eb.fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const content = posts.map((post) => ({
      ...post,
      expiresAt: post.expiresAt?.toISOString() ?? null,
    }));
    return toPage(content, total, query);
  });

  router.handle('POST /api/console/staff', async ({ caller, body, once }) => ({
    id: await once((trx) => inviteStaff(services, trx, caller, body)),
  }));

  router.handle('DELETE /api/console/staff/{id}', ({ caller, params, once }) =>
    once(async (trx) => {
      const post = await namedPosts(trx)
        .where('packageStaff.id', '=', params.id)
        .forUpdate('packageStaff')
        .executeTakeFirstOrThrow(() => new Refusal('STAFF-0001'));
      await ownPackage(trx, caller, post.packageId);
      await removePosts(trx, 'id', post.id);
      const action = post.expiresAt ? '직원 초대 취소' : '직원 내보내기';
      await audit(services, trx, { actorId: caller.id, action, ...auditEntryOf(post) });
      return { message: post.expiresAt ? '초대를 취소했습니다.' : '직원을 내보냈습니다.' };
    }),
  );
}
