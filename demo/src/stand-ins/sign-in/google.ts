import { STAND_IN_CLIENT } from '@workation/api/auth';
import { SignJWT, generateKeyPair } from 'jose';
import { type Choice, fieldsOf, isOurClient } from './grants';
import type { StandIn } from './stand-in';

const claimsOf = (choice: Choice) =>
  choice === 'no-email'
    ? { sub: '100000000000000000002', name: '구글 데모2' }
    : {
        sub: '100000000000000000001',
        name: '구글 데모',
        email: 'google@example.com',
        email_verified: true,
      };

export const googleStandIn: StandIn = {
  label: '구글',
  authorizePath: '/o/oauth2/v2/auth',
  cancelDescription: 'Access denied',
  routes(app, { grants, issuer, recordUnlink }) {
    let keys: ReturnType<typeof generateKeyPair> | undefined;

    app.post('/token', async (request, reply) => {
      const form = fieldsOf(request.body);
      if (!isOurClient(form)) return reply.code(401).send({ error: 'invalid_client' });
      const grant = grants.redeem(form);
      if (!grant) return reply.code(400).send({ error: 'invalid_grant' });
      const { choice, asked } = grant;
      if (choice === 'outage') return reply.code(503).send();

      keys ??= generateKeyPair('RS256');
      const idToken = await new SignJWT({ ...claimsOf(choice), nonce: asked.nonce })
        .setProtectedHeader({ alg: 'RS256' })
        .setIssuer(issuer)
        .setAudience(STAND_IN_CLIENT.id)
        .setIssuedAt()
        .setExpirationTime('1h')
        .sign((await keys).privateKey);
      return {
        token_type: 'Bearer',
        access_token: grants.issueToken(choice),
        expires_in: 3599,
        refresh_token: asked.access_type === 'offline' ? grants.issueToken(choice) : undefined,
        id_token: asked.scope?.includes('openid') ? idToken : undefined,
      };
    });

    app.post('/revoke', (request, reply) => {
      const choice = grants.readToken(fieldsOf(request.body).token);
      if (!choice) return reply.code(400).send({ error: 'invalid_token' });
      recordUnlink(claimsOf(choice).sub);
      return {};
    });
  },
};
