import { STAND_IN_PATH } from '@workation/api/payments';
import type { Services } from '@workation/api/platform';
import type { FastifyInstance } from 'fastify';
import { standInApi } from './api';
import { standInWindow } from './window';

export async function tossStandIn(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(
    async (toss) => {
      standInWindow(toss, services);
      standInApi(toss, services);
    },
    { prefix: STAND_IN_PATH },
  );
}
