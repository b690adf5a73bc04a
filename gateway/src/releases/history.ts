import { type Db, type Services, type Trx, audit } from '@workation/api/platform';
import { type ReleaseId, releaseLabel } from './stored-release';
import type { ReleaseAction } from './tables';

export interface Actor {
  /** Null for a token. */
  memberId: number | null;
  label: string;
}

/** The server itself, installing the builds that came with it. Not staff, so not audited. */
export const BUNDLE: Actor = { memberId: null, label: '서버 기본 빌드' };

const AUDIT_ACTIONS: Record<ReleaseAction, string> = {
  publish: '릴리스 게시',
  promote: '릴리스 반영',
  canary: '카나리 설정',
  'canary-stop': '카나리 중단',
  rollback: '릴리스 되돌리기',
  retire: '릴리스 내리기',
  prune: '릴리스 정리',
};

export interface Deed extends ReleaseId {
  action: ReleaseAction;
  percent?: number;
  /** Old and new values, for the audit log. */
  changes?: string;
}

export async function record(
  services: Services,
  trx: Trx,
  actor: Actor,
  deed: Deed,
): Promise<void> {
  const { name, version, action, percent = null } = deed;
  await trx
    .insertInto('releaseHistory')
    .values({ name, version, action, percent, actor: actor.label, createdAt: services.clock.now() })
    .execute();
  if (actor === BUNDLE) return;
  await audit(services, trx, {
    actorId: actor.memberId,
    action: AUDIT_ACTIONS[action],
    target: releaseLabel(deed),
    detail: [!actor.memberId && actor.label, deed.changes].filter(Boolean).join(', '),
  });
}

/** Whether someone took the name off the site, and nobody has promoted it since. */
export async function isRetired(db: Db, name: string): Promise<boolean> {
  const latest = await db
    .selectFrom('releaseHistory')
    .select('action')
    .where('name', '=', name)
    .where('action', 'in', ['promote', 'retire'])
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return latest?.action === 'retire';
}
