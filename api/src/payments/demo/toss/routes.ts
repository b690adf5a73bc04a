import type { FastifyInstance } from 'fastify';
import type { Services } from '../../../platform/services';
import { STAND_IN_PATH } from '../../card/toss-settings';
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
