import type { ProviderId } from '@workation/shared/contracts/auth/social';
import { Configuration, allowInsecureRequests, customFetch } from 'openid-client';
import type { Settings } from '../../platform';
import { google } from './google';
import { kakao } from './kakao';
import { naver } from './naver';
import {
  type Adapter,
  type Client,
  type Connection,
  PROVIDER_TIMEOUT_SECONDS,
  callProvider,
} from './provider';
import { standInConnection } from './stand-in-connection';

const ADAPTERS: Record<ProviderId, Adapter> = { kakao, google, naver };

/** In demo mode, a provider without keys is played by its local stand-in. */
function connectionOf(settings: Settings, id: ProviderId): Connection | null {
  const { provider } = ADAPTERS[id];
  const clientId = settings[`${provider}_CLIENT_ID`];
  const clientSecret = settings[`${provider}_CLIENT_SECRET`];
  if (!clientId || !clientSecret) {
    return settings.WORKATION_MODE === 'demo' ? standInConnection(settings, id) : null;
  }
  const authUrl = settings[`${provider}_AUTH_URL`];
  return {
    clientId,
    clientSecret,
    adminKey: id === 'kakao' ? settings.KAKAO_ADMIN_KEY : undefined,
    authUrl,
    browserUrl: authUrl,
    apiUrl: settings[`${provider}_API_URL`],
  };
}

/** Null when this site does not offer the provider. */
export function clientOf(settings: Settings, id: ProviderId): Client | null {
  const connection = connectionOf(settings, id);
  if (!connection) return null;
  const adapter = ADAPTERS[id];
  const { clientId, clientSecret, authUrl } = connection;
  const oauth = new Configuration(adapter.metadata(connection), clientId, clientSecret);
  oauth.timeout = PROVIDER_TIMEOUT_SECONDS;
  oauth[customFetch] = (url, options) => callProvider(url, options as RequestInit);
  if (authUrl.startsWith('http:')) allowInsecureRequests(oauth);
  return { adapter, connection, oauth };
}

export function offeredProviders(settings: Settings): ProviderId[] {
  return (Object.keys(ADAPTERS) as ProviderId[]).filter((id) => connectionOf(settings, id));
}

/** Avatars stay on their providers' servers. */
export const PICTURE_HOSTS: string[] = Object.values(ADAPTERS).map(
  ({ pictureHost }) => pictureHost,
);
