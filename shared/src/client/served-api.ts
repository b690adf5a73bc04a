/** Takes the place of `api.ts` in a renderer, where calls are answered from the order. */
import type { RenderOrder, ServedReply } from '../release/rendering';
import { ApiError } from './api-error';
import { encodePath } from './encode';
import type { ApiName, Reply, RequestArguments, RequestParts } from './types';

/** The order has no reply to this call. */
export class Unanswered extends Error {
  constructor(readonly path: string) {
    super(`No reply to ${path}`);
  }
}

/** The same for anyone who asks again. */
export class Refused extends ApiError {
  constructor(readonly reply: ServedReply) {
    super(reply.status, reply.body);
  }
}

const FINAL_REFUSALS = [400, 404, 410];

let order: Pick<RenderOrder, 'apiOrigin' | 'replies'> = { apiOrigin: '', replies: {} };

/** A renderer works on one order at a time. */
export function answerFrom(next: typeof order): void {
  order = next;
}

export async function api<Name extends ApiName>(
  name: Name,
  ...[request]: RequestArguments<Name>
): Promise<Reply<Name>> {
  if (!name.startsWith('GET ')) throw new Error(`${name} is left to the browser`);
  const path = encodePath(name, (request ?? {}) as RequestParts);
  const reply = order.replies[path];
  if (!reply) throw new Unanswered(path);
  if (FINAL_REFUSALS.includes(reply.status)) throw new Refused(reply);
  if (reply.status !== 200) throw new ApiError(reply.status, reply.body);
  return JSON.parse(reply.body) as Reply<Name>;
}

export function apiUrl<Name extends ApiName>(
  name: Name,
  ...[request]: RequestArguments<Name>
): string {
  return order.apiOrigin + encodePath(name, (request ?? {}) as RequestParts);
}
