import { standInConnection, standInPath } from '@workation/api/auth';
import type { Services } from '@workation/api/platform';
import type { ProviderId } from '@workation/shared/contracts/auth/social';
import type { FastifyInstance } from 'fastify';
import { consentPage } from './consent-page';
import { googleStandIn } from './google';
import { createGrants } from './grants';
import { kakaoStandIn } from './kakao';
import { naverStandIn } from './naver';
import type { StandIn } from './stand-in';

const STAND_INS: [ProviderId, StandIn][] = [
  ['kakao', kakaoStandIn],
  ['google', googleStandIn],
  ['naver', naverStandIn],
];

export async function signInStandIns(
  app: FastifyInstance,
  { settings, keyFor }: Services,
): Promise<void> {
  for (const [id, standIn] of STAND_INS) {
    const grants = createGrants(keyFor(`stand-in-${id}`));
    const redirectUri = `${settings.API_ORIGIN ?? settings.PUBLIC_URL}/api/auth/${id}/callback`;
    const unlinked = new Set<string>();
    const faults: object[] = [];
    await app.register(
      async (provider) => {
        provider.get(standIn.authorizePath, consentPage({ ...standIn, redirectUri, grants }));
        provider.get('/unlinked.json', () => [...unlinked]);
        provider.post('/unlink-fault.json', ({ body }) => ({ waiting: faults.push(Object(body)) }));
        standIn.routes(provider, {
          grants,
          issuer: standInConnection(settings, id).authUrl,
          recordUnlink: (subject) => unlinked.add(subject),
          takeFault: () => faults.shift(),
        });
      },
      { prefix: standInPath(id) },
    );
  }
}
