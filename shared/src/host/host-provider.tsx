import type { ReactNode } from 'react';
import type { User } from '../contracts/auth';
import type { Site } from '../contracts/site';
import type { MenuEntry } from '../release/manifest';
import { DialogProvider } from './dialogs';
import { SiteProvider } from './site';
import { UserProvider } from './user';

interface HostProviderProps {
  site: Site;
  menus: readonly MenuEntry[];
  initialUser: User | null | undefined;
  children: ReactNode;
}

/** All that a remote may expect around it, inside a router. */
export function HostProvider({ site, menus, initialUser, children }: HostProviderProps): ReactNode {
  return (
    <SiteProvider site={site} menus={menus}>
      <UserProvider initialUser={initialUser}>
        <DialogProvider>{children}</DialogProvider>
      </UserProvider>
    </SiteProvider>
  );
}
