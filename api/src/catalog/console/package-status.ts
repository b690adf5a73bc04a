import type { ManagedPackage } from '@workation/shared/contracts/catalog-console';
import { missingForSale } from '@workation/shared/rules/publishing';
import { type Caller, type Services, Refusal, audit } from '../../platform';
import { lockOwnPackage } from './own-package';
import { readPackage } from './read-package';
import { saveContents } from './save-contents';

const ACTIONS = { PUBLISHED: '패키지 판매 시작', RETIRED: '패키지 판매 중지' };

export function assertReadyForSale(content: Parameters<typeof missingForSale>[0]): void {
  const missing = missingForSale(content);
  if (missing.length === 0) return;
  throw new Refusal('CATALOG-0002', `판매하려면 다음 정보가 필요합니다: ${missing.join(', ')}`);
}

/** Leaves the version alone, since a change of status cannot overwrite anyone's edit. */
export function changeStatus(
  services: Services,
  caller: Caller,
  id: number,
  status: keyof typeof ACTIONS,
): Promise<ManagedPackage> {
  return services.db.transaction().execute(async (trx) => {
    const { name } = await lockOwnPackage(trx, caller, id);
    const current = await readPackage(trx, id);
    if (current.status === status) return current;
    if (status === 'PUBLISHED') assertReadyForSale(current.content);
    else if (current.status === 'DRAFT') throw new Refusal('CATALOG-0005');

    await trx.updateTable('packages').set({ status }).where('id', '=', id).execute();
    await audit(services, trx, {
      actorId: caller.id,
      action: ACTIONS[status],
      target: `패키지 ${id}`,
      detail: name,
    });
    return { ...current, status };
  });
}

/** A package never returns to being a draft, so a draft has no bookings. */
export function deleteDraft(services: Services, caller: Caller, id: number): Promise<void> {
  return services.db.transaction().execute(async (trx) => {
    const { name, status } = await lockOwnPackage(trx, caller, id);
    if (status !== 'DRAFT') throw new Refusal('CATALOG-0004');
    await saveContents(services, trx, id, { businesses: [], photos: [] });
    await trx.deleteFrom('packages').where('id', '=', id).execute();
    await audit(services, trx, {
      actorId: caller.id,
      action: '패키지 삭제',
      target: `패키지 ${id}`,
      detail: name,
    });
  });
}
