import { authContract } from './auth';
import { bookingsContract } from './bookings';
import { catalogContract } from './catalog';
import { catalogConsoleContract } from './catalog-console';
import { checkinsContract } from './checkins';
import { membersContract } from './members';
import { papersContract } from './papers';
import { paymentsContract } from './payments';
import { releasesContract } from './releases';
import { reviewsContract } from './reviews';
import { settlementContract } from './settlement';
import { siteContract } from './site';
import { subsidyContract } from './subsidy';
import { supportContract } from './support';

/** Every operation of the API, under its area's name. */
export const contracts = {
  site: siteContract,
  auth: authContract,
  members: membersContract,
  catalog: { ...catalogContract, ...catalogConsoleContract },
  bookings: bookingsContract,
  payments: { ...paymentsContract, ...papersContract },
  checkins: checkinsContract,
  support: supportContract,
  subsidy: subsidyContract,
  reviews: reviewsContract,
  settlement: settlementContract,
  releases: releasesContract,
};

export const operations = {
  ...contracts.site,
  ...contracts.auth,
  ...contracts.members,
  ...contracts.catalog,
  ...contracts.bookings,
  ...contracts.payments,
  ...contracts.checkins,
  ...contracts.support,
  ...contracts.subsidy,
  ...contracts.reviews,
  ...contracts.settlement,
  ...contracts.releases,
};

export type Operations = typeof operations;
