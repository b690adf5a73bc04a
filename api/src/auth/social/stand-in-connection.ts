import type { ProviderId } from '@workation/shared/contracts/auth/social';
import type { Settings } from '../../platform';
import type { Connection } from './provider';

export const STAND_IN_CLIENT = { id: 'demo-client', secret: 'demo-secret', adminKey: 'demo-admin' };

export const standInPath = (id: ProviderId): string => `/demo/sign-in/${id}`;

/** The server calls itself on loopback, since its public address may not resolve from inside. */
export function standInConnection({ PORT, PUBLIC_URL }: Settings, id: ProviderId): Connection {
  const ownUrl = `http://127.0.0.1:${PORT}${standInPath(id)}`;
  return {
    clientId: STAND_IN_CLIENT.id,
    clientSecret: STAND_IN_CLIENT.secret,
    authUrl: ownUrl,
    apiUrl: ownUrl,
    browserUrl: PUBLIC_URL + standInPath(id),
  };
}
