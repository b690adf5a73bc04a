const TOKEN_KEYS = ['accessToken', 'token'];

/** Fired on `window` when the server refuses the session. Each consumer bundles its own client. */
export const SESSION_LOST_EVENT = 'workation:session-lost';

/** Fired on `window` when a tab that had no token is given one, for the browser's cookie. */
export const SESSION_FOUND_EVENT = 'workation:session-found';

export function readToken(): string | null {
  for (const storage of [sessionStorage, localStorage]) {
    for (const key of TOKEN_KEYS) {
      const token = storage.getItem(key);
      if (token) return token;
    }
  }
  return null;
}

/** The new token that a reply brings, if any. */
export function tokenIn({ headers }: Response): string | undefined {
  return headers.get('Authorization')?.replace(/^Bearer\s+/i, '');
}

export function storeToken(token: string): void {
  sessionStorage.setItem('accessToken', token);
}

export function clearToken(): void {
  for (const key of TOKEN_KEYS) {
    sessionStorage.removeItem(key);
    localStorage.removeItem(key);
  }
}
