import { type Router, type Services, Refusal, audit } from '../../platform';
import { loadPackageDetail } from '../packages/package-detail';
import { thumbnailUrl } from '../photos/photo-urls';
import { deletePictures, storePicture } from '../photos/pictures';
import { setRates, setWeekendPrice } from '../rates/set-rates';
import { listHosts } from './assignment';
import { setFeatured } from './featured';
import { listPackages } from './list-packages';
import { readMonthStock } from './month-stock';
import { ownPackage } from './own-package';
import { changeStatus, deleteDraft } from './package-status';
import { readPackage } from './read-package';
import { blockRooms, releaseBlock } from './room-blocks';
import { createPackage, updatePackage } from './save-package';
import { setStock } from './set-stock';

export function catalogConsoleRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/console/packages', ({ caller, query }) =>
    listPackages(db, caller, query),
  );

  router.handle('POST /api/console/packages', async ({ caller, body, once }) => {
    const { id } = await once((trx) => createPackage(services, trx, caller, body));
    return readPackage(db, id);
  });

  router.handle('GET /api/console/packages/{id}', async ({ caller, params }) => {
    await ownPackage(db, caller, params.id);
    return readPackage(db, params.id);
  });

  router.handle('PUT /api/console/packages/{id}', async ({ caller, params, body, once }) => {
    await once((trx) => updatePackage(services, trx, caller, { ...params, ...body }));
    return readPackage(db, params.id);
  });

  router.handle('DELETE /api/console/packages/{id}', async ({ caller, params, query, once }) => {
    await once((trx) => deleteDraft(services, trx, caller, { ...params, ...query }));
    return { message: '패키지를 삭제했습니다.' };
  });

  router.handle('GET /api/console/packages/{id}/preview', async ({ caller, params }) => {
    await ownPackage(db, caller, params.id);
    const detail = await loadPackageDetail(services, params.id, null);
    if (!detail) throw new Refusal('COMMON-0004');
    return detail;
  });

  router.handle(
    'POST /api/console/packages/{id}/publish',
    async ({ caller, params, query, once }) => {
      await once((trx) =>
        changeStatus(services, trx, caller, { ...params, ...query }, 'PUBLISHED'),
      );
      return readPackage(db, (await ownPackage(db, caller, params.id)).id);
    },
  );

  router.handle('POST /api/console/packages/{id}/retire', async ({ caller, params, once }) => {
    await once((trx) => changeStatus(services, trx, caller, params, 'RETIRED'));
    return readPackage(db, (await ownPackage(db, caller, params.id)).id);
  });

  router.handle(
    'PUT /api/console/packages/{id}/featured',
    async ({ caller, params, body, once }) => {
      await once((trx) => setFeatured(services, trx, caller, { ...params, ...body }));
      return { message: body.featured ? '홈에 추천했습니다.' : '홈 추천을 해제했습니다.' };
    },
  );

  router.handle('GET /api/console/package-hosts', () => listHosts(db));

  router.handle('POST /api/console/photos', async ({ caller, uploads, once }) => {
    const stored = await storePicture(services, uploads[0]);
    const key = await once(async (trx) => {
      await audit(services, trx, {
        actorId: caller.id,
        action: '사진 올리기',
        target: `사진 ${stored}`,
      });
      return stored;
    });
    if (key !== stored) await deletePictures(services, db, [stored]);
    return { key, fileUrl: thumbnailUrl(key) };
  });

  router.handle('GET /api/console/packages/{id}/stock', async ({ caller, params, query }) =>
    readMonthStock(services, await ownPackage(db, caller, params.id), query.month),
  );

  router.handle('PUT /api/console/options/{id}/stock', ({ caller, params, body, once }) =>
    once((trx) => setStock(services, trx, caller, params.id, body)),
  );

  router.handle('POST /api/console/blocks', async ({ caller, body, once }) => ({
    id: await once((trx) => blockRooms(services, trx, caller, body)),
  }));

  router.handle('DELETE /api/console/blocks/{id}', async ({ caller, params, once }) => {
    await once((trx) => releaseBlock(services, trx, caller, params.id));
    return { message: '막은 객실을 풀었습니다.' };
  });

  router.handle('PUT /api/console/options/{id}/rates', async ({ caller, params, body, once }) => ({
    nights: await once((trx) => setRates(services, trx, caller, { ...params, ...body })),
  }));

  router.handle(
    'PUT /api/console/options/{id}/weekend-price',
    async ({ caller, params, body, once }) => {
      await once((trx) => setWeekendPrice(services, trx, caller, { ...params, ...body }));
      return { message: `주말 요금을 ${body.price === null ? '없앴' : '저장했'}습니다.` };
    },
  );
}
