import { authArea } from './auth/area';
import { bookingsArea } from './bookings/area';
import { catalogArea } from './catalog/area';
import { catalogConsoleArea } from './catalog/console/area';
import { checkinsArea } from './checkins/area';
import { membersArea } from './members/area';
import { paymentsArea } from './payments/area';
import type { Area } from './platform/area';
import { platformArea } from './platform/platform-area';
import { subsidyArea } from './subsidy/area';
import { supportArea } from './support/area';

/** In order of dependence: an area may read the ones before it. */
export const apiAreas: readonly Area[] = [
  platformArea,
  membersArea,
  authArea,
  catalogArea,
  catalogConsoleArea,
  bookingsArea,
  paymentsArea,
  checkinsArea,
  supportArea,
  subsidyArea,
];
