import type { Area } from '../platform';
import { commissionRateOf } from './commissions';
import settlement from './migrations/1000-settlement';
import { settlementPrivacy } from './privacy';
import { hostRoutes, operatorRoutes } from './routes';
import { issueStatements } from './statements/issue';

export const settlementArea: Area = {
  name: 'settlement',
  migrations: { '1000-settlement': settlement },
  routes(router, services) {
    hostRoutes(router, services);
    operatorRoutes(router, services);
  },
  hooks: { commissionRateOf },
  sweeps: { issueStatements },
  privacy: settlementPrivacy,
};
