import { type Choice, bearerOf, fieldsOf, isOurClient } from './grants';
import type { StandIn } from './stand-in';

const profileOf = (choice: Choice) =>
  choice === 'no-email'
    ? { id: 'demo-naver-2', nickname: '네이버 데모2' }
    : { id: 'demo-naver-1', name: '네이버 데모', email: 'naver@example.com' };

export const naverStandIn: StandIn = {
  label: '네이버',
  authorizePath: '/oauth2.0/authorize',
  cancelDescription: 'Canceled By User',
  routes(app, { grants, recordUnlink, takeFault }) {
    app.post('/oauth2.0/token', (request, reply) => {
      const form = fieldsOf(request.body);
      const grant = isOurClient(form) ? grants.redeem(form) : null;
      // Naver reports these failures with status 200.
      if (!grant || form.state !== grant.asked.state) {
        return { error: 'invalid_request', error_description: 'no valid data in session' };
      }
      if (grant.choice === 'outage') return reply.code(503).send();
      return {
        access_token: grants.issueToken(grant.choice),
        refresh_token: grants.issueToken(grant.choice),
        token_type: 'bearer',
        expires_in: '3600',
      };
    });

    app.get('/v1/nid/me', (request, reply) => {
      const choice = grants.readToken(bearerOf(request));
      if (!choice)
        return reply.code(401).send({ resultcode: '024', message: 'Authentication failed' });
      return { resultcode: '00', message: 'success', response: profileOf(choice) };
    });

    app.post('/oauth2.0/revoke', (request, reply) => {
      const form = fieldsOf(request.body);
      if (!isOurClient(form)) return reply.code(401).send({ error: 'invalid_client' });
      const fault = form.token ? takeFault() : { error: 'invalid_request' };
      if (fault) return reply.code(400).send(fault);
      const choice = grants.readToken(form.token);
      if (choice) recordUnlink(profileOf(choice).id);
      return reply.send();
    });
  },
};
