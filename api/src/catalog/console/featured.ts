import { type Caller, type Services, type Trx, Refusal, audit } from '../../platform';
import { lockOwnPackage } from './own-package';

/** Leaves the version alone, since a pick cannot overwrite anyone's edit. */
export async function setFeatured(
  services: Services,
  trx: Trx,
  caller: Caller,
  { id, featured }: { id: number; featured: boolean },
): Promise<void> {
  const saved = await lockOwnPackage(trx, caller, id);
  if (featured && saved.status !== 'PUBLISHED')
    throw new Refusal('CATALOG-0005', '판매 중인 패키지만 홈에 추천할 수 있습니다.');
  if (featured === (saved.featuredAt !== null)) return;

  await trx
    .updateTable('packages')
    .set({ featuredAt: featured ? services.clock.now() : null })
    .where('id', '=', id)
    .execute();
  await audit(services, trx, {
    actorId: caller.id,
    action: featured ? '홈 추천 지정' : '홈 추천 해제',
    target: `패키지 ${id}`,
    detail: saved.name,
  });
}
