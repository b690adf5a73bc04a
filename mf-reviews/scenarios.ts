import { samplePackage } from '@workation/shared/scenarios/packages';
import { defineScenarios } from '@workation/shared/scenarios/stage';

export default defineScenarios([
  {
    name: 'typical',
    label: '보통',
    async prepare(stage) {
      const params = { packageId: (await samplePackage(stage, 0)).id };
      await stage.member('POST /api/wishlist/{packageId}', { params, query: { wishlist: 'true' } });
      return '/reviews';
    },
  },
]);
