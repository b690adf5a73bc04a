import type { ErrorCode } from '@workation/shared/errors';
import type { Provider } from '@workation/shared/rules/account';
import type {
  Configuration,
  TokenEndpointResponse,
  TokenEndpointResponseHelpers,
} from 'openid-client';
import { z } from 'zod';

export const PROVIDER_TIMEOUT_SECONDS = 10;

/** Who the provider says has logged in. */
export interface Identity {
  /** The provider's own id. It alone identifies the person; the e-mail never does. */
  subject: string;
  name: string | undefined;
  email: string | undefined;
  isEmailVerified: boolean;
  picture: string | undefined;
}

/** Our client at one provider, and that provider's two hosts. */
export interface Connection {
  clientId: string;
  clientSecret: string;
  adminKey?: string;
  authUrl: string;
  apiUrl: string;
  /** `authUrl` as a browser reaches it. */
  browserUrl: string;
}

export type Tokens = TokenEndpointResponse & TokenEndpointResponseHelpers;

/** What differs between providers. The flow itself is in `social-login.ts`. */
export interface Adapter {
  provider: Exclude<Provider, 'LOCAL'>;
  failure: ErrorCode;
  pictureHost: string;
  usesPkce: boolean;
  /** OpenID Connect: the request carries a nonce, and the reply an ID token. */
  usesIdToken: boolean;
  repeatsStateForToken: boolean;
  authorizeParams: Record<string, string>;
  metadata(connection: Connection): {
    issuer: string;
    authorization_endpoint: string;
    token_endpoint: string;
  };
  identify(connection: Connection, tokens: Tokens): Promise<Identity>;
  /** Resolves once the link is gone or can no longer be ended, and throws to be tried again. */
  unlink(connection: Connection, link: { subject: string; token: string }): Promise<void>;
}

export interface Client {
  adapter: Adapter;
  connection: Connection;
  oauth: Configuration;
}

/** The provider did not answer, or answered with a fault of its own. */
export class ProviderOutage extends Error {}

export async function callProvider(url: string, init: RequestInit = {}): Promise<Response> {
  const signal = AbortSignal.timeout(PROVIDER_TIMEOUT_SECONDS * 1000);
  const response = await fetch(url, { signal, ...init }).catch((cause: unknown) => {
    throw new ProviderOutage('The sign-in provider did not answer', { cause });
  });
  if (response.status >= 500 || response.status === 429) {
    throw new ProviderOutage(`The sign-in provider answered ${response.status}`);
  }
  return response;
}

export function postForm(
  url: string,
  fields: Record<string, string>,
  authorization?: string,
): Promise<Response> {
  const headers = authorization ? { Authorization: authorization } : undefined;
  return callProvider(url, { method: 'POST', headers, body: new URLSearchParams(fields) });
}

export function getWithToken(url: string, tokens: Tokens): Promise<Response> {
  return callProvider(url, { headers: { Authorization: `Bearer ${tokens.access_token}` } });
}

const errorReply = z.object({ code: z.number(), error: z.string() }).partial().catch({});

/**
 * `whenGone` is the provider's error for a link that no longer exists. A 400 alone does not say so:
 * Kakao also sends it while it is busy. Any other failure is logged with its code and tried again.
 */
export async function assertUnlinked(
  response: Response,
  whenGone?: string | number,
): Promise<void> {
  if (response.ok) return;
  const { code, error } = errorReply.parse(await response.json().catch(() => null));
  if (whenGone !== undefined && (code ?? error) === whenGone) return;
  throw new Error(`The sign-in provider refused to unlink: ${response.status} ${code ?? error}`);
}
