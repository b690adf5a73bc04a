import { randomUUID } from 'node:crypto';
import { startSession } from '@workation/api/auth';
import { updateMember } from '@workation/api/members';
import { type Mail, type Services, runSweeps } from '@workation/api/platform';
import type { Backstage, StagedRequest } from '@workation/shared/scenarios/protocol';
import type { FastifyInstance, InjectOptions } from 'fastify';
import { addQaMember, memberIdOf } from './members';
import { staged } from './staging';

export interface Theatre {
  app: FastifyInstance;
  services: Services;
}

/** Each call has a login of its own, so that none stays in a member's list of devices. */
async function send(
  { app, services }: Theatre,
  request: StagedRequest,
): ReturnType<Backstage['request']> {
  const { db } = services;
  const { who, method, path, body } = request;
  const memberId =
    typeof who === 'string' && who !== 'anonymous'
      ? await memberIdOf(services, `${who}@example.com`)
      : who;
  const session = typeof memberId === 'number' && (await startSession(services, db, memberId));
  const { statusCode, payload } = await app.inject({
    method: method as InjectOptions['method'],
    url: path,
    headers: {
      ...request.headers,
      ...(session && { authorization: `Bearer ${session.accessToken}` }),
    },
    payload: body && Buffer.from(body),
  });
  if (session) await db.deleteFrom('sessions').where('id', '=', session.id).execute();
  return { status: statusCode, text: payload };
}

/** What a scenario may ask for. With no `outbox`, its mail is really sent. */
export function createBackstage(theatre: Theatre, memberId: number, outbox?: Mail[]): Backstage {
  const { services } = theatre;
  return {
    async request(request) {
      // Another path could wait for the turn that this scenario holds.
      if (!request.path.startsWith('/api/')) throw new Error('A scenario calls only the API.');
      const at = request.at ? new Date(request.at) : undefined;
      return staged({ at, outbox }, () => send(theatre, request));
    },
    mails: async () => outbox ?? [],
    catchUp: () => runSweeps(services),
    addMember: (name) => addQaMember(services, `${randomUUID().slice(0, 8)}@example.com`, name),
    async makeSocial() {
      await updateMember(services.db, memberId, {
        provider: 'KAKAO',
        email: null,
        verifiedAt: null,
      });
    },
  };
}
