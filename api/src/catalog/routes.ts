import { type Router, type Services, Refusal } from '../platform';
import { loadPackageDetail } from './packages/package-detail';
import { assertPublished } from './packages/published';
import { loadAvailability } from './stock/availability';
import { changeWish, listWishes } from './wishlist/wishlist';

export function catalogRoutes(router: Router, services: Services): void {
  const { db, clock } = services;

  router.handle('GET /api/package/{packageId}', async ({ params, caller }) => {
    const detail = await loadPackageDetail(db, params.packageId, caller?.id ?? null);
    if (detail?.status !== 'PUBLISHED') throw new Refusal('PACKAGE-0001');
    return detail;
  });

  router.handle('GET /api/package/{packageId}/availability', async ({ params }) => {
    await assertPublished(db, params.packageId);
    return loadAvailability(db, params.packageId, clock.today());
  });

  router.handle('GET /api/wishlist', ({ caller }) => listWishes(db, caller.id));

  router.handle('POST /api/wishlist/{packageId}', async ({ params, query, caller, once }) => {
    const wanted = query.wishlist && query.wishlist === 'true';
    const wish = { ...params, memberId: caller.id, wanted };
    return { wishlist: await once((trx) => changeWish(services, trx, wish)) };
  });
}
