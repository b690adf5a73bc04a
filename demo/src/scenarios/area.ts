import {
  clearSessionCookie,
  endCookieSession,
  replaceSession,
  setSessionCookie,
} from '@workation/api/auth';
import { type Area, type Services, Refusal, validate } from '@workation/api/platform';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type Condition, conditions } from './conditions';
import { memberIdOf } from './member-id';
import { prepareScenarios } from './prepare';

/** The page cannot even start without these, so no condition touches them. */
const ALWAYS_NORMAL = ['GET /api/site', 'GET /api/auth/userInfo'];

const choice = z.object({
  remote: z.string().regex(/^mf-[a-z0-9-]{1,40}$/),
  role: z.enum(['anonymous', 'member', 'host', 'operator', 'officer'], '없는 역할입니다.'),
  scenario: z.string(),
  logIn: z.boolean().default(true),
});

function conditionOf(request: FastifyRequest): Condition | undefined {
  const wanted = request.headers['x-demo-scenario'];
  const operation = wanted && request.routeOptions.config.operation;
  if (!operation || ALWAYS_NORMAL.includes(operation)) return undefined;
  return conditions.find(({ name }) => name === wanted);
}

function playConditions(app: FastifyInstance): void {
  app.addHook('preHandler', async (request) => conditionOf(request)?.before?.());
  app.addHook('preSerialization', async (request, reply, payload) => {
    const isData = request.method === 'GET' && reply.statusCode === 200;
    return (isData && conditionOf(request)?.reshape?.(payload)) || payload;
  });
}

function serveChoice(app: FastifyInstance, services: Services): void {
  // Two tabs opened together must not both store the data.
  let preparing: Promise<unknown> = Promise.resolve();

  app.post('/demo/scenario', async (request, reply) => {
    const { remote, role, scenario, logIn } = validate(choice, request.body);
    const turn = preparing.then(() => prepareScenarios(services, remote));
    preparing = turn.catch(() => undefined);
    const isCondition = conditions.some(({ name }) => name === scenario);
    const prepared = (await turn).get(isCondition ? 'typical' : scenario);
    if (!prepared) throw new Refusal('COMMON-0002', `'${scenario}' 시나리오가 없습니다.`);

    const { path } = prepared;
    if (!logIn) return { path };
    if (role === 'anonymous') {
      await endCookieSession(services.db, request);
      clearSessionCookie(services, reply);
      return { path };
    }
    const memberId =
      role === 'member' ? prepared.memberId : await memberIdOf(services, `${role}@example.com`);
    const session = await services.db
      .transaction()
      .execute((trx) => replaceSession(services, trx, request, memberId));
    setSessionCookie(services, reply, session.cookie);
    return { path, accessToken: session.accessToken };
  });
}

/** What the standalone page's toolbar asks of the server. */
export const scenariosArea: Area = {
  name: 'scenarios',
  plainRoutes(app, services) {
    playConditions(app);
    serveChoice(app, services);
  },
};
