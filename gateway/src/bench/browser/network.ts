import { NO_LOGIN, TAB_LOGIN } from '@workation/shared/release/bench';
import { findRoute, operationPattern } from '@workation/shared/release/routing';
import type { Choice } from './choice';

const LOGIN_KEY = 'qaLogin';
const FAILURE = { errorCode: 'COMMON-0001', message: '검수 도구가 이 호출을 실패시켰습니다.' };

const send = window.fetch.bind(window);

export const setTabLogin = (login: string): void => sessionStorage.setItem(LOGIN_KEY, login);
const tabLogin = (): string => sessionStorage.getItem(LOGIN_KEY) ?? NO_LOGIN;

/** Sends with this tab's own login, and keeps the one that the reply gives. */
async function sendAsTab(
  address: RequestInfo | URL,
  init: RequestInit,
  headers: Headers,
): Promise<Response> {
  headers.set(TAB_LOGIN, tabLogin());
  const response = await send(address, { ...init, headers });
  const login = response.headers.get(TAB_LOGIN);
  if (login) setTabLogin(login);
  return response;
}

/** A call of the toolbar's own, which no fault or condition touches. */
export async function callDemo<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  const headers = new Headers({ 'Content-Type': 'application/json' });
  const response = await sendAsTab(path, { method, body: JSON.stringify(body) }, headers).catch(
    () => {
      throw new Error('서버에 연결할 수 없습니다. 잠시 후 다시 시도해 주세요.');
    },
  );
  const reply = (await response.json()) as Reply & { message?: string };
  if (!response.ok) throw new Error(reply.message);
  return reply;
}

function neverAnswer(signal: AbortSignal | null | undefined): Promise<never> {
  return new Promise((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)));
}

/** Stands between the remote and the API. It reads `choice` at each call, so a fault needs no reload. */
export function interceptApi(operations: string[], choice: Choice): void {
  const routes = operations.map((name) => ({
    name,
    path: operationPattern(name),
  }));
  window.fetch = async (address, init = {}) => {
    const [path = ''] = String(address).split('?');
    if (!path.startsWith('/api/')) return send(address, init);
    const operation = findRoute(routes, `/${init.method ?? 'GET'}${path}`)?.route.name;
    if (operation && operation === choice.hang) return neverAnswer(init.signal);
    if (operation && operation === choice.fail) return Response.json(FAILURE, { status: 500 });
    const headers = new Headers(init.headers);
    headers.set('X-Demo-Scenario', choice.scenario);
    return sendAsTab(address, init, headers);
  };
}

function signed(address: string): string {
  const url = new URL(address);
  url.searchParams.set(TAB_LOGIN, tabLogin());
  return url.href;
}

/** A picture that only its owner may see fails without a login, and is then asked for with the tab's. */
function signPicture({ target }: Event): void {
  if (!(target instanceof HTMLImageElement)) return;
  const { src } = target;
  if (src.startsWith(`${location.origin}/api/`) && src !== signed(src)) target.src = signed(src);
}

/** Cuts the other ties between a remote and the browser's one login: downloads, pictures and other tabs. */
export function isolateTab(): void {
  const signDownload = ({ target }: Event): void => {
    const link = (target as Element).closest?.('a');
    if (link?.origin !== location.origin || !link.pathname.startsWith('/api/')) return;
    // A social login starts at such a link too, and must end in a real cookie.
    if (link.pathname.startsWith('/api/auth/')) return;
    link.href = signed(link.href);
  };
  for (const press of ['click', 'auxclick']) document.addEventListener(press, signDownload, true);
  document.addEventListener('error', signPicture, true);

  const tab = Math.random();
  window.BroadcastChannel = class extends BroadcastChannel {
    constructor(name: string) {
      super(`${name} ${tab}`);
    }
  };
}
