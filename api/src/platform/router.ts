import type { Method, Operation } from '@workation/shared/contracts/define';
import { idempotencyHeaders } from '@workation/shared/contracts/fields';
import { type Operations, operations } from '@workation/shared/contracts/operations';
import { type Role, mayAccess } from '@workation/shared/rules/roles';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { createApiRateLimit } from './api-rate-limit';
import { clientOf } from './client-address';
import { type Upload, readForm } from './form';
import { loginRedirect } from './login-redirect';
import { type Once, createOnce } from './once';
import { isOutage } from './outage';
import { enforceRateLimit } from './rate-limit';
import { Refusal } from './refusal';
import type { Services } from './services';
import { validate } from './validate';

/** The logged-in member behind a request. */
export interface Caller {
  id: number;
  role: Role;
  sessionId: string;
  isSuspended: boolean;
}

/** Finds the caller, or throws the refusal that says why there is none. */
export type Authenticate = (request: FastifyRequest, reply: FastifyReply) => Promise<Caller>;

type Parsed<Op, Part extends string> =
  Op extends Record<Part, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;

export interface Call<Op> {
  caller: Op extends { access: 'public' } ? Caller | null : Caller;
  params: Parsed<Op, 'params'>;
  query: Parsed<Op, 'query'>;
  headers: Op extends { once: true } ? z.output<typeof idempotencyHeaders> : Parsed<Op, 'headers'>;
  body: Parsed<Op, 'body'>;
  form: Parsed<Op, 'form'>;
  uploads: Upload[];
  once: Op extends { once: true } ? Once : undefined;
  request: FastifyRequest;
  reply: FastifyReply;
}

type Result<Op> = Op extends { reply: infer Schema extends z.ZodType }
  ? z.input<Schema>
  : FastifyReply;

export interface Router {
  /** Serves one operation. Its contract supplies access, limits, parsing and the reply's shape. */
  handle<Name extends keyof Operations>(
    name: Name,
    handler: (call: Call<Operations[Name]>) => Promise<Result<Operations[Name]>>,
  ): void;
}

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** Compiled on first use, so that starting stays quick. */
function compiled(schema: z.ZodType): z.ZodType {
  const fast = compiledSchemas.get(schema) ?? z.compile(schema);
  compiledSchemas.set(schema, fast);
  return fast;
}

export function createRouter(
  app: FastifyInstance,
  services: Services,
  authenticate: Authenticate,
): Router {
  const { db, files, settings } = services;
  const limitApiCalls = createApiRateLimit(services);

  async function admit(
    { access = 'member', notWhileSuspended }: Operation,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<Caller | null> {
    if (access === 'public') {
      if (!request.headers.authorization && Object.keys(request.cookies).length === 0) return null;
      return authenticate(request, reply).catch((error: unknown) => {
        if (error instanceof Refusal) return null;
        throw error;
      });
    }
    const caller = await authenticate(request, reply);
    if (!mayAccess(access, caller.role)) throw new Refusal('COMMON-0003');
    if (caller.isSuspended && (notWhileSuspended || access !== 'member'))
      throw new Refusal('MEMBER-0006');
    return caller;
  }

  function handle(name: keyof Operations, handler: (call: never) => Promise<unknown>): void {
    const declared: Operation = operations[name];
    const operation = declared.once ? { ...declared, headers: idempotencyHeaders } : declared;
    const [method, path] = name.split(' ') as [Method, string];
    const parse = (part: 'params' | 'query' | 'headers' | 'body' | 'form', input: unknown) =>
      operation[part] && validate(compiled(operation[part]), input);

    app.route({
      method,
      url: path.replace(/{(\w+)}/g, ':$1'),
      config: { operation: name },
      ...(operation.reply === 'raw' && {
        async errorHandler(error, request, reply) {
          const loginUrl = loginRedirect(settings, request, error);
          if (!loginUrl) throw error;
          await reply.redirect(loginUrl);
        },
      }),
      async handler(request, reply) {
        reply.header('Cache-Control', 'no-store');
        const client = clientOf(request.ip);
        await limitApiCalls(client);
        if (operation.rateLimit) {
          await enforceRateLimit(services, `${name} ${client}`, operation.rateLimit);
        }
        const caller = await admit(operation, request, reply);
        const uploads: Upload[] = [];
        const dropUploads = () => Promise.allSettled(uploads.map(({ key }) => files.delete(key)));
        let reachedHandler = false;
        let result: unknown;
        try {
          const params = parse('params', request.params);
          const query = parse('query', request.query);
          const headers = parse('headers', request.headers);
          const body = parse('body', request.body ?? {});
          const hasForm = operation.form ?? operation.files;
          const fields = hasForm && (await readForm(request, operation.files, files, uploads));
          const form = parse('form', fields);
          const once =
            operation.once &&
            createOnce(db, {
              scope: `${name} ${caller?.id ?? 'visitor'}`,
              key: (headers as z.output<typeof idempotencyHeaders>)['idempotency-key'],
              input: [params, query, body, form, uploads.map((file) => [file.name, file.size])],
              onRepeat: dropUploads,
            });
          const input = { params, query, headers, body, form, uploads };
          reachedHandler = true;
          result = await handler({ ...input, caller, once, request, reply } as never);
        } catch (error) {
          // A commit whose answer was lost may have succeeded, and then its files are in use.
          const mayBeInUse = reachedHandler && isOutage(error);
          if (!mayBeInUse) await dropUploads();
          throw error;
        }
        // Parsing drops every field that the contract does not name, so none can leak.
        return operation.reply === 'raw' ? reply : compiled(operation.reply).parse(result);
      },
    });
  }

  return { handle };
}

declare module 'fastify' {
  interface FastifyContextConfig {
    operation?: keyof Operations;
  }
}
