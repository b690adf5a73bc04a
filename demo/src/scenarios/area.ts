import {
  clearSessionCookie,
  endCookieSession,
  replaceSession,
  setSessionCookie,
} from '@workation/api/auth';
import { type Area, type Services, Refusal, validate } from '@workation/api/platform';
import { ApiError } from '@workation/shared/client/api-error';
import type { Staged } from '@workation/shared/release/bench';
import type { Script } from '@workation/shared/scenarios/protocol';
import { createStage } from '@workation/shared/scenarios/stage';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type Theatre, createBackstage } from './backstage';
import { type Condition, conditions } from './conditions';
import { memberIdOf } from './members';
import { ACTS } from './other-party';
import { prepareScenario, stagingOf } from './prepare';
import { allowTabLogins } from './tab-login';

/** The scenarios of a remote's version, or with none given of what the site serves. */
export type FindScript = (services: Services, remote: string, version?: string) => Promise<Script>;

/** The page cannot even start without these, so no condition touches them. */
const ALWAYS_NORMAL = ['GET /api/site', 'GET /api/auth/userInfo'];

const choice = z.object({
  remote: z.string().regex(/^mf-[a-z0-9-]{1,40}$/),
  role: z.enum(['anonymous', 'member', 'host', 'operator', 'officer', 'staff'], '없는 역할입니다.'),
  scenario: z.string(),
  logIn: z.boolean().default(true),
  version: z.string().max(64).optional(),
  /** The member of an earlier staging to go on with. */
  keep: z.int32().positive().optional(),
  reset: z.boolean().default(false),
});

const otherParty = z.object({
  act: z.enum(['approve', 'pay', 'answer']),
  memberId: z.int32().positive(),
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

async function logInAs(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
  memberId: number | null,
): Promise<string | undefined> {
  if (memberId === null) {
    await endCookieSession(services.db, request);
    clearSessionCookie(services, reply);
    return undefined;
  }
  const session = await services.db
    .transaction()
    .execute((trx) => replaceSession(services, trx, request, memberId));
  setSessionCookie(services, reply, session.cookie);
  return session.accessToken;
}

function serveChoice(theatre: Theatre, findScript: FindScript): void {
  const { app, services } = theatre;
  app.post('/demo/scenario', async (request, reply): Promise<Staged> => {
    const { role, logIn, version, keep, ...wanted } = validate(choice, request.body);
    const isCondition = conditions.some(({ name }) => name === wanted.scenario);
    const scenario = isCondition ? 'typical' : wanted.scenario;
    const script = await findScript(services, wanted.remote, version);
    if (!script.list.some(({ name }) => name === scenario)) {
      throw new Refusal('COMMON-0002', `'${scenario}' 시나리오가 없습니다.`);
    }
    const kept = keep && (await stagingOf(services.db, keep));
    const { path, memberId, preparedAt } =
      kept || (await prepareScenario(theatre, script, { ...wanted, scenario }));

    const staged = { path, memberId, preparedAt };
    if (!logIn) return staged;
    const isStaff = role !== 'anonymous' && role !== 'member';
    const who = isStaff ? await memberIdOf(services, `${role}@example.com`) : memberId;
    return {
      ...staged,
      accessToken: await logInAs(services, request, reply, role === 'anonymous' ? null : who),
    };
  });
}

function serveActs(theatre: Theatre): void {
  theatre.app.post('/demo/act', async (request) => {
    const { act, memberId } = validate(otherParty, request.body);
    const opening = { memberId, today: theatre.services.clock.today() };
    const stage = createStage(createBackstage(theatre, memberId), opening);
    const message = await ACTS[act](stage).catch((error: unknown) => {
      throw error instanceof ApiError ? new Refusal('COMMON-0002', error.serverMessage) : error;
    });
    return { message };
  });
}

/** What the bench's toolbar asks of the server. */
export function scenariosArea(findScript: FindScript): Area {
  return {
    name: 'scenarios',
    plainRoutes(app, services) {
      playConditions(app);
      allowTabLogins(app);
      serveChoice({ app, services }, findScript);
      serveActs({ app, services });
    },
  };
}
