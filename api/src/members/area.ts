import type { Area } from '../platform';
import { memberListRoutes } from './console/member-list';
import { dataDownloadRoutes } from './data-download';
import members from './migrations/0100-members';
import presentMembers from './migrations/0101-present-members';
import { forgetOldNotifications, notificationRoutes } from './notifications';
import { membersPrivacy } from './privacy';
import { profileRoutes } from './profile';
import { withdrawalRoutes } from './withdrawal';

export const membersArea: Area = {
  name: 'members',
  migrations: { '0100-members': members, '0101-present-members': presentMembers },
  routes(router, services) {
    profileRoutes(router, services);
    notificationRoutes(router, services);
    withdrawalRoutes(router, services);
    dataDownloadRoutes(router, services);
    memberListRoutes(router, services);
  },
  sweeps: { forgetOldNotifications },
  privacy: membersPrivacy,
};
