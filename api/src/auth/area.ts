import type { Area } from '../platform';
import { activeSessionRoutes } from './active-sessions';
import { acceptInvitationRoutes } from './invitations/accept';
import { forgetExpiredInvitations, inviteRoutes } from './invitations/invite';
import { loginRoutes } from './login';
import sessions from './migrations/0110-sessions';
import credentials from './migrations/0111-credentials';
import linkDestinations from './migrations/0112-link-destinations';
import presentMembers from './migrations/0113-present-members';
import { changePasswordRoutes } from './passwords/change-password';
import { resetPasswordRoutes } from './passwords/reset-password';
import { authPrivacy } from './privacy';
import { forgetIdleSessions } from './sessions';
import { signUpRoutes } from './sign-up';
import { PICTURE_HOSTS } from './social/clients';
import { unlinkQueuedAccounts } from './social/social-links';
import { socialLoginRoutes } from './social/social-login';

export const authArea: Area = {
  name: 'auth',
  migrations: {
    '0110-sessions': sessions,
    '0111-credentials': credentials,
    '0112-link-destinations': linkDestinations,
    '0113-present-members': presentMembers,
  },
  routes(router, services) {
    signUpRoutes(router, services);
    loginRoutes(router, services);
    socialLoginRoutes(router, services);
    activeSessionRoutes(router, services);
    changePasswordRoutes(router, services);
    resetPasswordRoutes(router, services);
    inviteRoutes(router, services);
    acceptInvitationRoutes(router, services);
  },
  listen: unlinkQueuedAccounts,
  sweeps: { forgetIdleSessions, forgetExpiredInvitations },
  privacy: authPrivacy,
  pageSources: () => ({ 'img-src': PICTURE_HOSTS }),
};
