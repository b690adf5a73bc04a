import {
  SESSION_FOUND_EVENT,
  SESSION_LOST_EVENT,
  clearToken,
  hearOtherTabs,
  readToken,
} from '../client';
import type { User } from '../contracts/auth';
import { checkSession, takeCookieLogin } from './session';

export interface LoginWatch {
  /** Follows the browser's login, in whichever tab it changes, until the result is called. */
  start(): () => void;
  /** Asks the server now. Rejects when it could not say. */
  check(): Promise<void>;
  /** Drops a check under way, for this tab is changing the login itself. */
  interrupt(): void;
}

/** `show` is told who is logged in, at the moment when the tab's token becomes theirs. */
export function createLoginWatch(show: (user: User | null) => void): LoginWatch {
  let asking: AbortController | undefined;

  function interrupt(): void {
    asking?.abort();
    asking = undefined;
  }

  async function ask(question: (signal: AbortSignal) => Promise<User | null>): Promise<void> {
    interrupt();
    const { signal } = (asking = new AbortController());
    try {
      const user = await question(signal);
      if (!signal.aborted) show(user);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) asking = undefined;
    }
  }

  const check = (): Promise<void> =>
    ask((signal) => (readToken() ? checkSession(true, signal) : takeCookieLogin(signal)));
  const checkQuietly = (): void => void check().catch(() => undefined);

  function showNobody(): void {
    interrupt();
    clearToken();
    window.workationEarlyReplies?.clear();
    show(null);
  }

  function start(): () => void {
    const listening = new AbortController();
    // A check under way hears its own calls' events, and will end with the answer anyway.
    const on = (event: string, react: (event: Event) => unknown): void =>
      window.addEventListener(event, (heard) => asking ?? react(heard), listening);

    on(SESSION_LOST_EVENT, () => ask(takeCookieLogin).catch(showNobody));
    on(SESSION_FOUND_EVENT, checkQuietly);
    // A tab that slept, or that Back has restored, may have missed the news.
    on('visibilitychange', () => !document.hidden && readToken() && checkQuietly());
    on('pageshow', (event) => (event as PageTransitionEvent).persisted && checkQuietly());
    hearOtherTabs((news) => {
      if (news !== 'ended') return checkQuietly();
      sessionStorage.clear();
      showNobody();
    }, listening.signal);

    return () => {
      listening.abort();
      interrupt();
    };
  }

  return { start, check, interrupt };
}
