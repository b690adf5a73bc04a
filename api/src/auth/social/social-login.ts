import type { ProviderId } from '@workation/shared/contracts/auth/social';
import { keptDestination } from '@workation/shared/rules/destination';
import { type Router, type Services, Refusal } from '../../platform';
import { signHandoverToken } from '../access-token';
import { replaceSession } from '../browser-login';
import { newSecret } from '../secrets';
import { setSessionCookie } from '../session-cookie';
import { rememberAttempt, takeAttempt } from './attempt-cookie';
import { clientOf, offeredProviders } from './clients';
import { authorizeUrl, failureCode, redeemCode } from './oauth-flow';
import type { Client } from './provider';
import { memberForIdentity } from './social-links';

export function socialLoginRoutes(router: Router, services: Services): void {
  const { db, settings, log } = services;
  const apiUrl = (id: ProviderId, step: string): string =>
    `${settings.API_ORIGIN ?? settings.PUBLIC_URL}/api/auth/${id}/${step}`;

  function pageUrl(path: string, query: Record<string, string>, next = '/'): string {
    return `${settings.PUBLIC_URL}${path}?${new URLSearchParams(next === '/' ? query : { ...query, next })}`;
  }

  function requireClient(id: ProviderId): Client {
    const client = clientOf(settings, id);
    if (!client) throw new Refusal('COMMON-0004', '지원하지 않는 로그인 방식입니다.');
    return client;
  }

  router.handle('GET /api/auth/providers', async () =>
    offeredProviders(settings).map((provider) => ({ provider, url: apiUrl(provider, 'start') })),
  );

  router.handle(
    'GET /api/auth/{provider}/start',
    async ({ params: { provider: id }, query, reply }) => {
      const client = requireClient(id);
      const next = keptDestination(query.next);
      const attempt = { state: newSecret(), nonce: newSecret(), codeVerifier: newSecret(), next };
      rememberAttempt(services, reply, id, attempt);
      return reply.redirect(await authorizeUrl(client, attempt, apiUrl(id, 'callback')));
    },
  );

  router.handle(
    'GET /api/auth/{provider}/callback',
    async ({ params: { provider: id }, request, reply }) => {
      const client = requireClient(id);
      const attempt = takeAttempt(services, { request, reply }, id);
      const refuse = (error: string) => reply.redirect(pageUrl('/login', { error }, attempt?.next));
      if (!attempt) return refuse(client.adapter.failure);

      const callbackUrl = new URL(apiUrl(id, 'callback'));
      callbackUrl.search = new URL(request.url, callbackUrl).search;
      let tokens, identity;
      try {
        tokens = await redeemCode(client, attempt, callbackUrl);
        identity = await client.adapter.identify(client.connection, tokens);
      } catch (error) {
        const code = failureCode(client, error);
        // Only the error's own words are logged: its cause may hold tokens.
        log.warn({ provider: id, code, reason: String(error) }, 'social login failed');
        return refuse(code);
      }

      const memberId = await memberForIdentity(services, { id, client, identity, tokens });
      const session = await db
        .transaction()
        .execute((trx) => replaceSession(services, trx, request, memberId));
      setSessionCookie(services, reply, session.cookie);
      const token = await signHandoverToken(services, session.id);
      return reply.redirect(pageUrl('/login/success', { token }, attempt.next));
    },
  );
}
