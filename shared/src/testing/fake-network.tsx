import type { Operation } from '../contracts/define';
import { operations } from '../contracts/operations';
import { type ErrorCode, errorCatalogue } from '../errors';
import { findRoute, operationPattern } from '../release/routing';

export interface RecordedCall {
  name: string;
  params: Record<string, string>;
  query: Record<string, string>;
  /** Parsed JSON, or the FormData. */
  body: unknown;
  headers: Headers;
}

/** For each operation: its reply, a `refusal`, or a function of the call that gives either. */
export type FakeReplies = Partial<Record<keyof typeof operations, unknown>>;

/** The server's answer for an error code. */
export function refusal(code: ErrorCode, message?: string, details?: object): Response {
  const [status, standard] = errorCatalogue[code];
  const body = { errorCode: code, message: message ?? standard, details };
  return Response.json(body, { status, headers: { Message: code } });
}

const routes = Object.entries<Operation>(operations).map(([name, operation]) => ({
  name,
  operation,
  path: operationPattern(name),
}));

/** Replaces `fetch`. Each fake reply is checked against the contract, so none can drift. */
export function fakeNetwork(replies: FakeReplies): RecordedCall[] {
  const calls: RecordedCall[] = [];
  globalThis.fetch = async (address, { method = 'GET', body, headers } = {}) => {
    const url = new URL(String(address), location.origin);
    const match = findRoute(routes, `/${method}${url.pathname}`);
    const fake = match && replies[match.route.name as keyof FakeReplies];
    if (!match || fake === undefined) throw new Error(`No fake reply: ${method} ${url.pathname}`);

    const call = {
      name: match.route.name,
      params: match.params,
      query: Object.fromEntries(url.searchParams),
      body: typeof body === 'string' ? JSON.parse(body) : body,
      headers: new Headers(headers),
    };
    calls.push(call);
    const reply: unknown = typeof fake === 'function' ? await fake(call) : fake;
    if (reply instanceof Response) return reply.clone();

    const schema = match.route.operation.reply;
    const checked = schema === 'raw' ? undefined : schema.safeParse(reply);
    if (checked?.error) {
      console.error(`The fake reply to ${call.name} breaks its contract`, checked.error.issues);
      throw checked.error;
    }
    return Response.json(reply);
  };
  return calls;
}
