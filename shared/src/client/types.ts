import type { z } from 'zod';
import type { Operations } from '../contracts/operations';

export type ApiName = keyof Operations;

/** A part of the request, which may be left out when all of its fields may. */
type Part<Operation, Name extends string> =
  Operation extends Record<Name, infer Schema extends z.ZodType>
    ? Record<never, never> extends z.input<Schema>
      ? { [Key in Name]?: z.input<Schema> }
      : { [Key in Name]: z.input<Schema> }
    : unknown;

type FilesPart<Operation> = Operation extends { files: object }
  ? { files?: readonly File[] }
  : unknown;

type KeyPart<Operation> = Operation extends { once: true }
  ? { headers?: { 'idempotency-key'?: string } }
  : unknown;

export type RequestOf<Name extends ApiName> = Part<Operations[Name], 'params'> &
  Part<Operations[Name], 'query'> &
  Part<Operations[Name], 'headers'> &
  Part<Operations[Name], 'body'> &
  Part<Operations[Name], 'form'> &
  KeyPart<Operations[Name]> &
  FilesPart<Operations[Name]> & { signal?: AbortSignal };

export type Reply<Name extends ApiName> = Operations[Name] extends {
  reply: infer Schema extends z.ZodType;
}
  ? z.output<Schema>
  : unknown;

export type RequestArguments<Name extends ApiName> =
  Record<never, never> extends RequestOf<Name>
    ? [request?: RequestOf<Name>]
    : [request: RequestOf<Name>];

type Fields = Record<string, unknown>;

/** What any operation's request looks like once its types have been checked. */
export interface RequestParts {
  params?: Fields;
  query?: Fields;
  headers?: Fields;
  body?: unknown;
  form?: Fields;
  files?: readonly File[];
  signal?: AbortSignal;
}
