import { STAND_IN_CLIENT } from '@workation/api/auth';
import { type Choice, bearerOf, fieldsOf, isOurClient } from './grants';
import type { StandIn } from './stand-in';

const BAD_TOKEN = { msg: 'this access token does not exist', code: -401 };

/** These two differ only in a digit that a JavaScript number cannot hold. */
const idOf = (choice: Choice): string =>
  choice === 'no-email' ? '1376016924429759229' : '1376016924429759228';

const accountOf = (choice: Choice): object =>
  choice === 'no-email'
    ? { profile: { nickname: '카카오 데모2' }, email_needs_agreement: true }
    : {
        profile: { nickname: '카카오 데모' },
        email: 'kakao@example.com',
        is_email_valid: true,
        is_email_verified: true,
      };

export const kakaoStandIn: StandIn = {
  label: '카카오',
  authorizePath: '/oauth/authorize',
  cancelDescription: 'User denied access',
  routes(app, { grants, recordUnlink, takeFault }) {
    app.post('/oauth/token', (request, reply) => {
      const form = fieldsOf(request.body);
      if (!isOurClient(form))
        return reply.code(401).send({ error: 'invalid_client', error_code: 'KOE010' });
      const choice =
        form.grant_type === 'refresh_token'
          ? grants.readToken(form.refresh_token)
          : grants.redeem(form)?.choice;
      if (!choice) return reply.code(400).send({ error: 'invalid_grant', error_code: 'KOE320' });
      if (choice === 'outage') return reply.code(503).send();
      return {
        token_type: 'bearer',
        access_token: grants.issueToken(choice),
        expires_in: 21_599,
        refresh_token: grants.issueToken(choice),
        refresh_token_expires_in: 5_183_999,
      };
    });

    app.get('/v2/user/me', (request, reply) => {
      const choice = grants.readToken(bearerOf(request));
      if (!choice) return reply.code(401).send(BAD_TOKEN);
      return reply
        .type('application/json')
        .send(`{"id":${idOf(choice)},"kakao_account":${JSON.stringify(accountOf(choice))}}`);
    });

    app.post('/v1/user/unlink', (request, reply) => {
      const { target_id_type, target_id } = fieldsOf(request.body);
      const isAdmin = request.headers.authorization === `KakaoAK ${STAND_IN_CLIENT.adminKey}`;
      const choice = grants.readToken(bearerOf(request));
      const id = isAdmin && target_id_type === 'user_id' ? target_id : choice && idOf(choice);
      if (!id) return reply.code(401).send(BAD_TOKEN);
      const fault = takeFault();
      if (fault) return reply.code(400).send(fault);
      recordUnlink(id);
      return reply.type('application/json').send(`{"id":${id}}`);
    });
  },
};
