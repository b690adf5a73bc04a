import { formatInstant } from '@workation/shared/rules/dates';
import { missingForSale } from '@workation/shared/rules/publishing';
import {
  type Caller,
  type Services,
  type Trx,
  Refusal,
  assertSeen,
  audit,
  describeChanges,
} from '../../platform';
import { settlePastNights } from '../stock/past-nights';
import { type PackageRow, lockOwnPackage } from './own-package';
import { readPackage } from './read-package';
import { saveContents } from './save-contents';

const ACTIONS = { PUBLISHED: '패키지 판매 시작', RETIRED: '패키지 판매 중지' };
const STATUS_LABELS = { DRAFT: '작성 중', PUBLISHED: '판매 중', RETIRED: '판매 중지됨' };

interface SeenPackage {
  id: number;
  version?: number;
}

export function assertReadyForSale(content: Parameters<typeof missingForSale>[0]): void {
  const missing = missingForSale(content);
  if (missing.length === 0) return;
  throw new Refusal('CATALOG-0002', `판매하려면 다음 정보가 필요합니다: ${missing.join(', ')}`);
}

function assertContentSeen(
  seen: number | undefined,
  { name, version, updatedAt }: PackageRow,
): void {
  assertSeen(seen, { version, facts: { 패키지: name, '마지막 저장': formatInstant(updatedAt) } });
}

/** Leaves the version alone, since a change of status cannot overwrite anyone's edit. */
export async function changeStatus(
  services: Services,
  trx: Trx,
  caller: Caller,
  { id, version }: SeenPackage,
  status: keyof typeof ACTIONS,
): Promise<void> {
  const saved = await lockOwnPackage(trx, caller, id);
  if (saved.status === status) return;
  assertContentSeen(version, saved);
  if (status === 'PUBLISHED') assertReadyForSale((await readPackage(trx, id)).content);
  else if (saved.status === 'DRAFT') throw new Refusal('CATALOG-0005');

  await settlePastNights(services, trx, id);
  await trx.updateTable('packages').set({ status }).where('id', '=', id).execute();
  const change = describeChanges(
    { 상태: STATUS_LABELS[saved.status] },
    { 상태: STATUS_LABELS[status] },
  );
  await audit(services, trx, {
    actorId: caller.id,
    action: ACTIONS[status],
    target: `패키지 ${id}`,
    detail: `${saved.name} · ${change}`,
  });
}

/** A package never returns to being a draft, so a draft has no bookings. */
export async function deleteDraft(
  services: Services,
  trx: Trx,
  caller: Caller,
  { id, version }: SeenPackage,
): Promise<void> {
  const saved = await lockOwnPackage(trx, caller, id);
  if (saved.status !== 'DRAFT') throw new Refusal('CATALOG-0004');
  assertContentSeen(version, saved);
  await saveContents(services, trx, id, { businesses: [], photos: [] });
  await trx.deleteFrom('packages').where('id', '=', id).execute();
  await audit(services, trx, {
    actorId: caller.id,
    action: '패키지 삭제',
    target: `패키지 ${id}`,
    detail: `${saved.name} · ${describeChanges({ 상태: STATUS_LABELS.DRAFT }, { 상태: '삭제됨' })}`,
  });
}
