import type { AuditEntry } from '@workation/shared/contracts/members/console';
import { type Day, addDays, startOfDayInSeoul } from '@workation/shared/rules/dates';
import { isEmail, normalizeEmail } from '@workation/shared/rules/email';
import { addressHint } from '../auth';
import { type Db, type Page, type PageRequest, containing, toPage } from '../platform';
import { subjectsIn } from './subjects';

const SEARCHED = ['action', 'target', 'detail', 'name', 'email'] as const;

interface LogQuery extends PageRequest {
  q?: string;
  from?: Day;
  to?: Day;
}

function matching(db: Db, { q, from, to }: LogQuery) {
  let found = db.selectFrom('auditLog').leftJoin('members', 'members.id', 'actorId');
  if (from) found = found.where('auditLog.createdAt', '>=', startOfDayInSeoul(from));
  if (to) found = found.where('auditLog.createdAt', '<', startOfDayInSeoul(addDays(to, 1)));
  if (!q) return found;

  const pattern = containing(q);
  const named = db
    .selectFrom(subjectsIn(db))
    .select('target')
    .where((eb) => eb('name', 'ilike', pattern).or('email', 'ilike', pattern));
  return found.where((eb) =>
    eb.or([
      ...SEARCHED.map((text) => eb(text, 'ilike', pattern)),
      eb('target', 'in', named),
      ...(isEmail(q) ? [eb('detail', '=', addressHint(normalizeEmail(q)))] : []),
    ]),
  );
}

async function readSubjects(db: Db, targets: string[]) {
  const ids = targets.flatMap((target) => target.match(/(?<= )\d{1,9}$/)?.map(Number) ?? []);
  if (ids.length === 0) return [];
  // By number, which each table has an index for.
  return db.selectFrom(subjectsIn(db)).selectAll().where('id', 'in', ids).execute();
}

export async function readLog(db: Db, query: LogQuery): Promise<Page<AuditEntry>> {
  const found = matching(db, query);
  const rows = await found
    .selectAll('auditLog')
    .select(['name as actorName', 'email as actorEmail'])
    .orderBy('auditLog.id', 'desc')
    .limit(query.size)
    .offset(query.page * query.size)
    .execute();
  const { total } = await found
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const subjects = await readSubjects(
    db,
    rows.map(({ target }) => target),
  );

  const entries = rows.map((row) => {
    const subject = subjects.find(({ target }) => target === row.target);
    return {
      ...row,
      targetName: subject?.name,
      targetEmail: subject?.email ?? undefined,
      // Older entries of a release begin with their actor's number.
      detail: row.detail.replace(new RegExp(`^운영자 #${row.actorId}(, |$)`), ''),
      createdAt: row.createdAt.toISOString(),
    };
  });
  return toPage(entries, total, query);
}
