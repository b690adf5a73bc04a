import { clearToken, storeToken } from '@workation/shared/client';
import { NO_LOGIN, type Staged, TAKE_COOKIE } from '@workation/shared/release/bench';
import type { BenchSetup } from '../setup';
import type { Choice } from './choice';
import { callDemo, setTabLogin } from './network';

const KEY = 'qaStaged';
/** The role of a tab that uses whatever login the browser has on the site. */
export const BROWSER_ROLE = 'browser';

/** What this tab last staged, and as whom it logged in. */
interface Applied extends Staged {
  scenario: string;
  role?: string;
}

const readApplied = (): Applied | null =>
  JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Applied | null;

/** Has the next load log in again, as it must after a long jump in time. */
export function forgetLogin(): void {
  sessionStorage.setItem(KEY, JSON.stringify({ ...readApplied(), role: undefined }));
}

/**
 * Stages the scenario and logs this tab in. A tab keeps the records that it has, so that it can
 * watch them age, unless `mode` asks for today's or for new ones.
 */
export async function applyChoice(
  { name, version }: BenchSetup,
  { role, scenario, scenariosOf }: Choice,
  mode: 'keep' | 'today' | 'reset',
): Promise<Staged> {
  const before = readApplied();
  const key = `${name} ${scenario}`;
  const keep = mode === 'keep' && before?.scenario === key ? before.memberId : undefined;
  const isNew = !keep || before?.role !== role;
  const takesCookie = role === BROWSER_ROLE || location.pathname === '/login/success';
  // A duplicated tab starts with its original's login, which a new one must not end.
  if (isNew || takesCookie) setTabLogin(takesCookie ? TAKE_COOKIE : NO_LOGIN);

  const { accessToken, ...staged } = await callDemo<Staged>('POST', '/demo/scenario', {
    ...{ remote: name, version: scenariosOf ?? version ?? undefined, scenario, keep },
    role: role === BROWSER_ROLE ? 'anonymous' : role,
    logIn: isNew && !takesCookie,
    reset: mode === 'reset',
  });
  if (isNew) clearToken();
  if (accessToken) storeToken(accessToken);
  sessionStorage.setItem(KEY, JSON.stringify({ ...staged, scenario: key, role } satisfies Applied));
  return staged;
}
