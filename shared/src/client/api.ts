import { ApiError } from './api-error';
import { takeEarlyReply } from './early-replies';
import { encodeBody, encodePath, toPairs } from './encode';
import { SESSION_FOUND_EVENT, SESSION_LOST_EVENT, readToken, storeToken, tokenIn } from './token';
import type { ApiName, Reply, RequestArguments, RequestParts } from './types';

const SESSION_REFUSALS = ['AUTH-2001', 'AUTH-2002'];

function apiOrigin(): string {
  return document.querySelector<HTMLMetaElement>('meta[name=api-origin]')?.content ?? '';
}

async function send(name: string, request: RequestParts): Promise<Response> {
  const method = name.slice(0, name.indexOf(' '));
  const path = encodePath(name, request);
  const body = encodeBody(request);
  const token = readToken();
  const headers = new Headers(toPairs(request.headers));
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (typeof body === 'string') headers.set('Content-Type', 'application/json');
  const init = { method, headers, body, credentials: 'include', signal: request.signal } as const;
  try {
    return await ((method === 'GET' && takeEarlyReply(path)) || fetch(apiOrigin() + path, init));
  } catch (error) {
    throw request.signal?.aborted ? error : new ApiError(0, String(error));
  }
}

/** Calls one operation. Write its name as a literal, which is how the build learns of it. */
export async function api<Name extends ApiName>(
  name: Name,
  ...[request]: RequestArguments<Name>
): Promise<Reply<Name>> {
  const tokenSent = readToken();
  const response = await send(name, (request ?? {}) as RequestParts);
  // A reply that outlives its login must not touch the next one.
  const sameLogin = readToken() === tokenSent;

  const renewed = tokenIn(response);
  if (renewed && sameLogin) {
    storeToken(renewed);
    if (!tokenSent) window.dispatchEvent(new Event(SESSION_FOUND_EVENT));
  }

  if (response.ok) {
    const isJson = response.headers.get('Content-Type')?.includes('json');
    return (await (isJson ? response.json() : response.text())) as Reply<Name>;
  }
  const text = (await response.text()) || response.statusText;
  const error = new ApiError(response.status, text, response.headers.get('Message'));
  if (sameLogin && SESSION_REFUSALS.includes(error.code ?? '')) {
    window.dispatchEvent(new Event(SESSION_LOST_EVENT));
  }
  throw error;
}

/** The address of a download or redirect, for a plain link. The session cookie authorises it. */
export function apiUrl<Name extends ApiName>(
  name: Name,
  ...[request]: RequestArguments<Name>
): string {
  return apiOrigin() + encodePath(name, (request ?? {}) as RequestParts);
}
