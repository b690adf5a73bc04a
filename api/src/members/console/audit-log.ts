import { addDays, startOfDayInSeoul } from '@workation/shared/rules/dates';
import { type Router, type Services, containing, toPage } from '../../platform';

const SEARCHED = ['action', 'target', 'detail', 'name', 'email'] as const;

export function auditLogRoutes(router: Router, { db }: Services): void {
  router.handle('GET /api/console/audit', async ({ query }) => {
    const { q, from, to, page, size } = query;
    let found = db.selectFrom('auditLog').leftJoin('members', 'members.id', 'actorId');
    if (from) found = found.where('auditLog.createdAt', '>=', startOfDayInSeoul(from));
    if (to) found = found.where('auditLog.createdAt', '<', startOfDayInSeoul(addDays(to, 1)));
    if (q)
      found = found.where((eb) => eb.or(SEARCHED.map((text) => eb(text, 'ilike', containing(q)))));

    const rows = await found
      .selectAll('auditLog')
      .select(['name as actorName', 'email as actorEmail'])
      .orderBy('auditLog.id', 'desc')
      .limit(size)
      .offset(page * size)
      .execute();
    const { total } = await found
      .select((eb) => eb.fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const entries = rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
    return toPage(entries, total, query);
  });
}
