export { authArea } from './area';
export { authenticate } from './authenticate';
export { endCookieSession, replaceSession } from './browser-login';
export { createOperator } from './create-operator';
export { issueLink } from './mailed-links';
export { hashPassword, storePassword } from './passwords/passwords';
export { clearSessionCookie, sessionCookieHash, setSessionCookie } from './session-cookie';
export { startSession } from './sessions';
export { STAND_IN_CLIENT, standInConnection, standInPath } from './social/stand-in-connection';
