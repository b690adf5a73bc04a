import type { Area } from '@workation/api/platform';
import { signInStandIns } from './sign-in/routes';
import { solapiStandIn } from './solapi/routes';
import { tossStandIn } from './toss/routes';

/** Local players of the sign-in, card and message providers, which the real adapters reach over HTTP. */
export const standInsArea: Area = {
  name: 'stand-ins',
  async plainRoutes(app, services) {
    await signInStandIns(app, services);
    await tossStandIn(app, services);
    await solapiStandIn(app, services);
  },
};
