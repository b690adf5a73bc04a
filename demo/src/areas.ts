import type { Area, MovableClock } from '@workation/api/platform';
import { DEMO_LOGINS } from './accounts';
import { serveClock } from './clock-route';
import { mailboxArea } from './mailbox';
import { type FindScript, scenariosArea } from './scenarios';
import { standInsArea } from './stand-ins';

const loginsArea: Area = { name: 'demo-logins', hooks: { demoLogins: () => DEMO_LOGINS } };

/** What demo mode adds to the server. Its routes are all under `/demo/`. */
export function demoAreas(clock: MovableClock, findScript: FindScript): Area[] {
  const clockArea: Area = {
    name: 'clock',
    plainRoutes: (app, services) => serveClock(app, services, clock),
  };
  return [standInsArea, mailboxArea, clockArea, loginsArea, scenariosArea(findScript)];
}
