import type { Area } from '../platform/area';
import type { MovableClock } from '../platform/clock';
import { serveClock } from './clock-route';
import { forgetOldMail } from './mailbox/mailbox';
import { serveMailbox } from './mailbox/routes';
import demo from './migrations/0010-demo';

/** The mailbox and the movable clock. Production has their empty tables and nothing else. */
export function demoArea(clock: MovableClock): Area {
  return {
    name: 'demo',
    migrations: { '0010-demo': demo },
    sweeps: { forgetOldMail },
    demo: {
      routes(app, services) {
        serveMailbox(app, services);
        serveClock(app, services, clock);
      },
    },
  };
}
