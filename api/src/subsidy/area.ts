import type { Area } from '../platform';
import { reserveAgain, subsidyAfter } from './budget/changed-stay';
import { releaseOnEnd, releaseUnclaimed } from './budget/release';
import { reserveBudget } from './budget/reserve';
import { whyNoSubsidy } from './budget/why-no-subsidy';
import { claimRoutes } from './claims/claim-routes';
import { documentRoutes } from './claims/document-routes';
import { remindToClaim } from './claims/reminders';
import subsidy from './migrations/0700-subsidy';
import rosterReminders from './migrations/0701-roster-reminders';
import presentMembers from './migrations/0702-present-members';
import applicants from './migrations/0710-applicants';
import { purgePeople, subsidyPrivacy } from './privacy';
import { consoleProgrammeRoutes } from './programmes/console-routes';
import { isProgramme } from './programmes/is-programme';
import { officerRoutes } from './programmes/officer-routes';
import { publicProgrammeRoutes } from './programmes/public-routes';
import { payoutRoutes } from './review/payout-routes';
import { queueRoutes } from './review/queue-routes';
import { reviewRoutes } from './review/review-routes';
import { invitationRoutes } from './teams/invitation-routes';
import { remindOfRoster } from './teams/roster-reminders';
import { rosterRoutes } from './teams/roster-routes';
import { teamRoutes } from './teams/team-routes';

const ROUTES = [
  publicProgrammeRoutes,
  consoleProgrammeRoutes,
  officerRoutes,
  teamRoutes,
  rosterRoutes,
  invitationRoutes,
  claimRoutes,
  documentRoutes,
  queueRoutes,
  payoutRoutes,
  reviewRoutes,
];

export const subsidyArea: Area = {
  name: 'subsidy',
  migrations: {
    '0700-subsidy': subsidy,
    '0701-roster-reminders': rosterReminders,
    '0702-present-members': presentMembers,
    '0710-applicants': applicants,
  },
  routes(router, services) {
    for (const addRoutes of ROUTES) addRoutes(router, services);
  },
  listen(services) {
    services.events.on('booking.requested', (trx, request) =>
      reserveBudget(services, trx, request),
    );
    services.events.on('booking.moved', (trx, move) => releaseOnEnd(services, trx, move));
    services.events.on('booking.changed', (trx, change) => reserveAgain(services, trx, change));
  },
  hooks: { isProgramme, subsidyAfter, whyNoSubsidy },
  sweeps: { remindOfRoster, remindToClaim, releaseUnclaimed, purgePeople },
  privacy: subsidyPrivacy,
};
