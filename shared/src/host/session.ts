import { ApiError, api, clearToken, readToken } from '../client';
import type { User } from '../contracts/auth';

const UNFINISHED_LOGOUT = 'unfinishedLogout';

/** Forgets everything that this browser stored, except the remembered login ID. */
export function clearBrowserStorage(): void {
  const savedEmail = localStorage.getItem('savedEmail');
  sessionStorage.clear();
  localStorage.clear();
  if (savedEmail !== null) localStorage.setItem('savedEmail', savedEmail);
}

/** A logout that never reached the server leaves its cookie alive, so the next load finishes it. */
export function markLogoutUnfinished(isUnfinished: boolean): void {
  if (isUnfinished) localStorage.setItem(UNFINISHED_LOGOUT, 'true');
  else localStorage.removeItem(UNFINISHED_LOGOUT);
}

/** Who is logged in. Throws when the server could not say, which is no reason to log out. */
export async function checkSession(hasSessionCookie: boolean): Promise<User | null> {
  if (!hasSessionCookie && !readToken()) return null;
  if (localStorage.getItem(UNFINISHED_LOGOUT)) {
    // A social login comes back with a token in the address and a new cookie, which must live.
    if (!new URLSearchParams(location.search).has('token')) {
      await api('POST /api/auth/logout').then(
        () => markLogoutUnfinished(false),
        () => undefined,
      );
    }
    return null;
  }
  try {
    return await api('GET /api/auth/userInfo');
  } catch (error) {
    if (!(error instanceof ApiError && [401, 403].includes(error.status))) throw error;
    clearToken();
    return null;
  }
}
