import { apiAreas } from '@workation/api/areas';
import { demoArea } from '@workation/api/demo/area';
import { scenariosArea } from '@workation/api/demo/scenarios/area';
import type { Area } from '@workation/api/platform/area';
import type { MovableClock } from '@workation/api/platform/clock';
import { pageArea } from '@workation/gateway/page/area';
import { releasesArea } from '@workation/gateway/releases/area';

/** Every area of the site. `page` is the one that answers addresses which no other claims. */
export function siteAreas(clock: MovableClock, page: Area = pageArea): Area[] {
  return [...apiAreas, releasesArea, page, demoArea(clock), scenariosArea];
}
