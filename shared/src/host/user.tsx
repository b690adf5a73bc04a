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
import { SESSION_LOST_EVENT, api, clearToken, storeToken } from '../client';
import type { User } from '../contracts/auth';
import { checkSession, clearBrowserStorage, markLogoutUnfinished } from './session';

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
  /** Asks the server again, as after a change of name or role. */
  refresh(): Promise<void>;
}

const UserContext = createContext<UserContextValue | null>(null);

const withUser =
  (user: User | null) =>
  (login: Login): Login => {
    const hasEnded = login.user && login.user.userId !== user?.userId;
    return { user, generation: login.generation + (hasEnded ? 1 : 0) };
  };

interface UserProviderProps {
  /** The outcome of `checkSession`, or undefined if it failed. */
  initialUser: User | null | undefined;
  children: ReactNode;
}

export function UserProvider({ initialUser, children }: UserProviderProps): ReactNode {
  const [login, setLogin] = useState<Login>({ user: initialUser, generation: 0 });
  const navigate = useNavigate();

  useEffect(() => {
    const onSessionLost = (): void => {
      clearToken();
      setLogin(withUser(null));
    };
    window.addEventListener(SESSION_LOST_EVENT, onSessionLost);
    return () => window.removeEventListener(SESSION_LOST_EVENT, onSessionLost);
  }, []);

  const value = useMemo<UserContextValue>(() => {
    const forget = (path: string): void => {
      clearBrowserStorage();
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
        window.workationEarlyReplies?.clear();
        markLogoutUnfinished(false);
        storeToken(accessToken);
        const user = await api('GET /api/auth/userInfo');
        setLogin(withUser(user));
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
      refresh: async () => setLogin(withUser(await checkSession(true))),
    };
  }, [login, navigate]);

  return <UserContext value={value}>{children}</UserContext>;
}

export function useUser(): UserContextValue {
  const value = useContext(UserContext);
  if (!value) throw new Error('useUser must be used with a UserProvider');
  return value;
}
