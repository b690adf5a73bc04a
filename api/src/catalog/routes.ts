import { type Router, type Services, Refusal } from '../platform';
import { loadPackageDetail } from './packages/package-detail';
import { assertPublished, assertViewable } from './packages/published';
import { readRateCalendar } from './rates/rate-calendar';
import { loadAvailability } from './stock/availability';
import { changeWish, listWishes } from './wishlist/wishlist';

const KAKAO_MAP_ADVICE =
  "Kakao Maps failed in a visitor's browser: check that KAKAO_MAP_KEY is the JavaScript key, that PUBLIC_URL is a registered domain, and that Kakao Map is switched on";

export function catalogRoutes(router: Router, services: Services): void {
  const { db, clock } = services;

  router.handle('GET /api/package/{packageId}', async ({ params, caller }) => {
    const detail = await loadPackageDetail(services, params.packageId, caller?.id ?? null);
    if (detail?.status !== 'PUBLISHED') throw new Refusal('PACKAGE-0001');
    return detail;
  });

  router.handle('GET /api/package/{packageId}/availability', async ({ params }) => {
    await assertPublished(db, params.packageId);
    return loadAvailability(db, params.packageId, clock.today());
  });

  router.handle('GET /api/package/{packageId}/rates', async ({ params, query, caller }) => {
    await assertViewable(db, params.packageId, caller);
    return readRateCalendar(services, params.packageId, query.from);
  });

  router.handle('POST /api/map/failure', async ({ body: { part } }) => {
    if (services.settings.KAKAO_MAP_KEY) services.log.error({ part }, KAKAO_MAP_ADVICE);
    return { message: '접수했습니다.' };
  });

  router.handle('GET /api/wishlist', ({ caller }) => listWishes(db, caller.id));

  router.handle('POST /api/wishlist/{packageId}', async ({ params, query, caller, once }) => {
    const wanted = query.wishlist && query.wishlist === 'true';
    const wish = { ...params, memberId: caller.id, wanted };
    return { wishlist: await once((trx) => changeWish(services, trx, wish)) };
  });
}
