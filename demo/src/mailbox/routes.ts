import { type Services, validate } from '@workation/api/platform';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { readMailbox } from './mailbox';
import { mailboxPage } from './page';
import { readMessages } from './phone-messages';

const filter = z.object({ to: z.string().max(320).default('') });

export function serveMailbox(app: FastifyInstance, services: Services): void {
  app.get('/demo/mail.json', async (request, reply) => {
    const mails = await readMailbox(services, validate(filter, request.query).to);
    reply.header('Cache-Control', 'no-store');
    return mails.map(({ subject, text }) => ({ subject, text }));
  });

  app.get('/demo/messages.json', async (request, reply) => {
    const messages = await readMessages(services, validate(filter, request.query).to);
    reply.header('Cache-Control', 'no-store');
    return messages.map(({ text }) => ({ text }));
  });

  app.get('/demo/mail', async (request, reply) => {
    const { to } = validate(filter, request.query);
    const [mails, messages] = await Promise.all([
      readMailbox(services, to),
      readMessages(services, to),
    ]);
    const page = mailboxPage({ mails, messages }, to, services.settings.PUBLIC_URL);
    return reply.header('Cache-Control', 'no-store').type('text/html; charset=utf-8').send(page);
  });
}
