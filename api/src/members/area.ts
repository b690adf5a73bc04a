import type { Area } from '../platform';
import { memberListRoutes } from './console/member-list';
import { suspensionRoutes } from './console/suspension';
import { dataDownloadRoutes } from './data-download';
import members from './migrations/0100-members';
import presentMembers from './migrations/0101-present-members';
import phoneMessages from './migrations/0102-phone-messages';
import suspensions from './migrations/0103-suspensions';
import { forgetOldNotifications, notificationRoutes } from './notifications';
import { forgetOldCodes, phoneRoutes } from './phone/confirm-phone';
import { deliverQueuedMessages } from './phone/deliver';
import { followUpMessages } from './phone/outbox';
import { membersPrivacy } from './privacy';
import { profileRoutes } from './profile';
import { withdrawalRoutes } from './withdrawal';

export const membersArea: Area = {
  name: 'members',
  migrations: {
    '0100-members': members,
    '0101-present-members': presentMembers,
    '0102-phone-messages': phoneMessages,
    '0103-suspensions': suspensions,
  },
  routes(router, services) {
    profileRoutes(router, services);
    phoneRoutes(router, services);
    notificationRoutes(router, services);
    withdrawalRoutes(router, services);
    dataDownloadRoutes(router, services);
    memberListRoutes(router, services);
    suspensionRoutes(router, services);
  },
  listen: deliverQueuedMessages,
  sweeps: { forgetOldNotifications, forgetOldCodes, followUpMessages },
  privacy: membersPrivacy,
};
