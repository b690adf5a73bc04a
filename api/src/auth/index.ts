export { authArea } from './area';
export { authenticate } from './authenticate';
export { endCookieSession, replaceSession } from './browser-login';
export { createOperator } from './create-operator';
export { deviceName } from './device-name';
export type { Invitation } from './hooks';
export { INVITATION_DAYS, addressHint } from './invitations/invite';
export { hashPassword, storePassword } from './passwords/passwords';
export { hashSecret, newSecret } from './secrets';
export {
  SESSION_COOKIE,
  clearSessionCookie,
  sessionCookieHash,
  setSessionCookie,
} from './session-cookie';
export { startSession } from './sessions';
export { STAND_IN_CLIENT, standInConnection, standInPath } from './social/stand-in-connection';
