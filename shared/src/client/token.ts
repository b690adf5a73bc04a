const TOKEN_KEYS = ['accessToken', 'token'];

/** Fired on `window` when the server refuses the session. Each consumer bundles its own client. */
export const SESSION_LOST_EVENT = 'workation:session-lost';

export function readToken(): string | null {
  for (const storage of [sessionStorage, localStorage]) {
    for (const key of TOKEN_KEYS) {
      const token = storage.getItem(key);
      if (token) return token;
    }
  }
  return null;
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
