import { ApiError, api, apiUrl, clearToken, readToken, storeToken } from '../client';
import { tokenIn } from '../client/token';
import type { User } from '../contracts/auth';

const UNFINISHED_LOGOUT = 'unfinishedLogout';
const REFUSED = [401, 403];

/** Forgets everything that this browser stored, except the remembered login ID. */
export function clearBrowserStorage(): void {
  const savedEmail = localStorage.getItem('savedEmail');
  sessionStorage.clear();
  localStorage.clear();
  if (savedEmail !== null) localStorage.setItem('savedEmail', savedEmail);
}

/** A logout that never reached the server leaves its cookie alive, so the next check finishes it. */
export function markLogoutUnfinished(isUnfinished: boolean): void {
  if (isUnfinished) localStorage.setItem(UNFINISHED_LOGOUT, 'true');
  else localStorage.removeItem(UNFINISHED_LOGOUT);
}

/** True when the visitor has logged out, whatever the cookie says. */
async function finishLogout(): Promise<boolean> {
  if (!localStorage.getItem(UNFINISHED_LOGOUT)) return false;
  // A social login comes back with a new cookie, which must live.
  if (location.pathname.endsWith('/login/success')) return true;
  clearToken();
  await api('POST /api/auth/logout').then(
    () => markLogoutUnfinished(false),
    () => undefined,
  );
  return true;
}

/**
 * Takes over the login that the browser's cookie holds. The tab keeps its old token until the new
 * one's member is known: without any, its calls would act as someone whom it does not yet show.
 */
export async function takeCookieLogin(signal?: AbortSignal): Promise<User | null> {
  if (await finishLogout()) return null;
  const response = await fetch(apiUrl('GET /api/auth/userInfo'), { credentials: 'include' });
  if (!response.ok && !REFUSED.includes(response.status)) {
    throw new ApiError(response.status, await response.text());
  }
  const user = response.ok ? ((await response.json()) as User) : null;
  signal?.throwIfAborted();

  window.workationEarlyReplies?.clear();
  const token = tokenIn(response);
  if (token) storeToken(token);
  else clearToken();
  return user;
}

/** Who is logged in. Throws when the server could not say, which is no reason to log out. */
export async function checkSession(
  hasSessionCookie: boolean,
  signal?: AbortSignal,
): Promise<User | null> {
  const hasToken = readToken() !== null;
  if ((!hasSessionCookie && !hasToken) || (await finishLogout())) return null;
  try {
    const user = await api('GET /api/auth/userInfo');
    if (!user.isReplaced) return user;
  } catch (error) {
    if (!(error instanceof ApiError && REFUSED.includes(error.status))) throw error;
  }
  signal?.throwIfAborted();
  if (hasToken && hasSessionCookie) return takeCookieLogin(signal);
  clearToken();
  return null;
}
