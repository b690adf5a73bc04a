import type { z } from 'zod';
import type { Access } from '../rules/roles';

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** An operation's name is its method and path, so a browser needs only the contract's types. */
export type OperationName = `${Method} /api/${string}`;

/** Limits on the parts named `files`. */
export interface FileLimits {
  maxCount: number;
  maxBytes: number;
}

export interface RateLimit {
  /** Requests allowed from one client address in each window. */
  max: number;
  windowSeconds: number;
}

/**
 * The message of a failed schema check may be an error code (`min(1, 'QNA-0002')`) or a Korean
 * sentence. Either becomes the 400 reply.
 */
export interface Operation {
  summary: string;
  /** Defaults to any logged-in member. */
  access?: Access;
  /** Refused to a suspended member, as every call for a role is. */
  notWhileSuspended?: true;
  params?: z.ZodObject;
  query?: z.ZodObject;
  /** Keyed by lower-case header name. */
  headers?: z.ZodObject;
  /** Takes an optional `Idempotency-Key`, under which a repeat changes nothing and still succeeds. */
  once?: true;
  /** A JSON body. */
  body?: z.ZodType;
  /** Form fields, multipart or URL-encoded. */
  form?: z.ZodObject;
  files?: FileLimits;
  /** `'raw'` is a download or a redirect, which the handler sends itself. */
  reply: z.ZodType | 'raw';
  rateLimit?: RateLimit;
}

export function defineContract<const Contract extends Record<OperationName, Operation>>(
  contract: Contract,
): Contract {
  return contract;
}
