import type { ErrorCode } from '@workation/shared/errors';
import {
  AuthorizationResponseError,
  authorizationCodeGrant,
  buildAuthorizationUrl,
  calculatePKCECodeChallenge,
} from 'openid-client';
import type { Attempt } from './attempt-cookie';
import { type Client, ProviderOutage, type Tokens } from './provider';

export async function authorizeUrl(
  { adapter, oauth }: Client,
  { state, nonce, codeVerifier }: Attempt,
  redirectUri: string,
): Promise<string> {
  const challenge = await calculatePKCECodeChallenge(codeVerifier);
  return buildAuthorizationUrl(oauth, {
    redirect_uri: redirectUri,
    state,
    ...adapter.authorizeParams,
    ...(adapter.usesIdToken && { nonce }),
    ...(adapter.usesPkce && { code_challenge: challenge, code_challenge_method: 'S256' }),
  }).href;
}

export function redeemCode(
  { adapter, oauth }: Client,
  { state, nonce, codeVerifier }: Attempt,
  callbackUrl: URL,
): Promise<Tokens> {
  const checks = {
    expectedState: state,
    expectedNonce: adapter.usesIdToken ? nonce : undefined,
    pkceCodeVerifier: adapter.usesPkce ? codeVerifier : undefined,
  };
  return authorizationCodeGrant(
    oauth,
    callbackUrl,
    checks,
    adapter.repeatsStateForToken ? { state } : {},
  );
}

/** openid-client wraps whatever our `fetch` throws. */
function isOutage(error: unknown): boolean {
  return error instanceof ProviderOutage || (error instanceof Error && isOutage(error.cause));
}

export function failureCode({ adapter }: Client, error: unknown): ErrorCode {
  if (error instanceof AuthorizationResponseError && error.error === 'access_denied')
    return 'AUTH-3004';
  return isOutage(error) ? 'AUTH-9001' : adapter.failure;
}
