import type { Area, MovableClock } from '@workation/api/platform';
import { serveClock } from './clock-route';
import { mailboxArea } from './mailbox';
import { type FindScript, scenariosArea } from './scenarios';
import { standInsArea } from './stand-ins';

/** What demo mode adds to the server, all of it under `/demo/`. */
export function demoAreas(clock: MovableClock, findScript: FindScript): Area[] {
  const clockArea: Area = {
    name: 'clock',
    plainRoutes: (app, services) => serveClock(app, services, clock),
  };
  return [standInsArea, mailboxArea, clockArea, scenariosArea(findScript)];
}
