import type { FastifyInstance } from 'fastify';
import type { Grants } from './grants';

/** A local server that speaks one provider's wire format. */
export interface StandIn {
  label: string;
  authorizePath: string;
  cancelDescription: string;
  routes(
    app: FastifyInstance,
    context: {
      grants: Grants;
      issuer: string;
      recordUnlink(subject: string): void;
      /** The body of the 400 that the next unlinking is to get, if one was asked for. */
      takeFault(): object | undefined;
    },
  ): void;
}
