import type { NoticeDraft } from '@workation/shared/contracts/support/notices';
import {
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
} from '../../platform';
import { type StoredNotice, noticeFacts } from './read-notices';

interface Change {
  actorId: number;
  id: number;
  version?: number;
}

async function lockSeenNotice(trx: Trx, { id, version }: Change): Promise<StoredNotice> {
  const notice = await trx
    .selectFrom('notices')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(() => new Refusal('BOARD-0002'));
  assertSeen(version, { facts: noticeFacts(notice) });
  return notice;
}

export async function writeNotice(
  services: Services,
  trx: Trx,
  actorId: number,
  { published, ...text }: NoticeDraft,
): Promise<number> {
  const { id } = await trx
    .insertInto('notices')
    .values({ ...text, publishedAt: published ? services.clock.now() : null })
    .returning('id')
    .executeTakeFirstOrThrow();
  const target = `공지 ${id}`;
  await audit(services, trx, { actorId, action: '공지 작성', target, detail: text.title });
  return id;
}

export async function editNotice(
  services: Services,
  trx: Trx,
  change: Change,
  { published, ...text }: NoticeDraft,
): Promise<void> {
  const before = await lockSeenNotice(trx, change);
  // Rewording a notice does not move it up the list.
  const publishedAt = published ? (before.publishedAt ?? services.clock.now()) : null;
  const after = { ...text, publishedAt };
  await trx.updateTable('notices').set(after).where('id', '=', change.id).execute();
  await audit(services, trx, {
    actorId: change.actorId,
    action: '공지 수정',
    target: `공지 ${change.id}`,
    detail: describeChanges(noticeFacts(before), noticeFacts(after)),
  });
}

export async function deleteNotice(services: Services, trx: Trx, change: Change): Promise<void> {
  const { id, title } = await lockSeenNotice(trx, change);
  await trx.deleteFrom('notices').where('id', '=', id).execute();
  const entry = { action: '공지 삭제', target: `공지 ${id}`, detail: title };
  await audit(services, trx, { ...entry, actorId: change.actorId });
}
