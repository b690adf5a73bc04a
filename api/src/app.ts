import type { FastifyInstance } from 'fastify';
import { authenticate } from './auth';
import { type Services, buildServer } from './platform';

/** The server of `services.areas`, whose callers are known by their sessions. It does not listen yet. */
export function buildApp(services: Services): Promise<FastifyInstance> {
  return buildServer(services, (request, reply) => authenticate(services, request, reply));
}
