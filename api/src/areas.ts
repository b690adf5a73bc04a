import { auditArea } from './audit';
import { authArea } from './auth';
import { bookingsArea } from './bookings';
import { catalogArea } from './catalog';
import { checkinsArea } from './checkins';
import { membersArea } from './members';
import { paymentsArea } from './payments';
import { type Area, platformArea } from './platform';
import { reviewsArea } from './reviews';
import { searchArea } from './search';
import { settlementArea } from './settlement';
import { subsidyArea } from './subsidy';
import { supportArea } from './support';

/** An area may use only those before it. Lint takes the order from this list. */
export const apiAreas: readonly Area[] = [
  platformArea,
  membersArea,
  authArea,
  catalogArea,
  bookingsArea,
  paymentsArea,
  checkinsArea,
  supportArea,
  subsidyArea,
  reviewsArea,
  settlementArea,
  auditArea,
  searchArea,
];
