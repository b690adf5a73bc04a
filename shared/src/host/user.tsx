import {
  type ReactNode,
  createContext,
  startTransition,
  useContext,
  useEffect,
  useMemo,
  useState,
} from 'react';
import { useNavigate } from 'react-router-dom';
import { api, clearToken, storeToken, tellOtherTabs } from '../client';
import type { User } from '../contracts/auth';
import { useIsServed } from '../ui/served';
import { createLoginWatch } from './login-watch';
import { useOwnDownloads } from './own-downloads';
import { clearBrowserStorage, markLogoutUnfinished } from './session';

interface Login {
  /** Undefined while the server cannot be asked. */
  user: User | null | undefined;
  /** Counts the logins that have ended. Whatever holds a member's data is keyed by it. */
  generation: number;
}

export interface UserContextValue {
  user: User | null;
  status: 'member' | 'anonymous' | 'unknown';
  generation: number;
  /** Stores the token and loads its user. */
  signIn(accessToken: string): Promise<User>;
  /** Ends the session and goes to `path`. False when the server could not be told. */
  signOut(path: string): Promise<boolean>;
  /** Clears this browser's login and goes to `path`, when the server has already ended it. */
  forget(path: string): void;
  /** Has every tab ask the server again, as after a change of name or role. */
  refresh(): Promise<void>;
}

const UserContext = createContext<UserContextValue | null>(null);

/** A server that is older, as one may be during an upgrade, gives no `memberId`. */
const isSameAccount = (one: User, other: User | null): boolean =>
  one.memberId && other?.memberId ? one.memberId === other.memberId : one.userId === other?.userId;

const withUser =
  (user: User | null) =>
  (login: Login): Login => {
    if (JSON.stringify(login.user) === JSON.stringify(user)) return login;
    const hasEnded = login.user && !isSameAccount(login.user, user);
    return { user, generation: login.generation + (hasEnded ? 1 : 0) };
  };

const SERVED = {
  anonymous: { user: null, generation: 0 },
  unknown: { user: undefined, generation: 0 },
} satisfies Record<string, Login>;

interface UserProviderProps {
  /** The outcome of `checkSession`, or undefined if it failed. */
  initialUser: User | null | undefined;
  /** All that the server's HTML knows of the visitor, which hydrating it must go by too. */
  servedAs?: 'anonymous' | 'unknown';
  children: ReactNode;
}

export function UserProvider({ initialUser, servedAs, children }: UserProviderProps): ReactNode {
  const [known, setLogin] = useState<Login>({ user: initialUser, generation: 0 });
  const login = useIsServed() && servedAs ? SERVED[servedAs] : known;
  const navigate = useNavigate();

  const [watch] = useState(() => createLoginWatch((user) => setLogin(withUser(user))));
  useEffect(() => watch.start(), [watch]);
  useOwnDownloads(login.user?.memberId);

  const value = useMemo<UserContextValue>(() => {
    const forget = (path: string): void => {
      watch.interrupt();
      clearBrowserStorage();
      tellOtherTabs('ended');
      window.workationEarlyReplies?.clear();
      // One transition, or a guard would see the old page without its user and redirect first.
      startTransition(() => {
        setLogin(withUser(null));
        void navigate(path, { replace: true });
      });
    };
    return {
      user: login.user ?? null,
      status: login.user ? 'member' : login.user === null ? 'anonymous' : 'unknown',
      generation: login.generation,
      forget,
      async signIn(accessToken) {
        watch.interrupt();
        window.workationEarlyReplies?.clear();
        markLogoutUnfinished(false);
        storeToken(accessToken);
        tellOtherTabs('changed');
        const user = await api('GET /api/auth/userInfo').catch((error: unknown) => {
          // The member on screen is no longer the token's.
          clearToken();
          setLogin(withUser(null));
          throw error;
        });
        if (user.isReplaced) await watch.check();
        else setLogin(withUser(user));
        return user;
      },
      async signOut(path) {
        const wasTold = await api('POST /api/auth/logout').then(
          () => true,
          () => false,
        );
        forget(path);
        markLogoutUnfinished(!wasTold);
        return wasTold;
      },
      async refresh() {
        tellOtherTabs('changed');
        await watch.check();
      },
    };
  }, [login, navigate, watch]);

  return <UserContext value={value}>{children}</UserContext>;
}

export function useUser(): UserContextValue {
  const value = useContext(UserContext);
  if (!value) throw new Error('useUser must be used with a UserProvider');
  return value;
}
