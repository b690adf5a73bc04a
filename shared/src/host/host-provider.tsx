import type { ReactNode } from 'react';
import type { User } from '../contracts/auth';
import type { Site } from '../contracts/site';
import type { MenuEntry } from '../release/manifest';
import { DialogProvider } from './dialogs';
import { type Extension, ExtensionsContext } from './extensions';
import { SiteProvider } from './site';
import { UserProvider } from './user';

interface HostProviderProps {
  site: Site;
  menus: readonly MenuEntry[];
  initialUser: User | null | undefined;
  servedAs?: 'anonymous' | 'unknown';
  extensions?: readonly Extension[];
  children: ReactNode;
}

const NONE: readonly Extension[] = [];

/** All that a remote may expect around it, inside a router. */
export function HostProvider(props: HostProviderProps): ReactNode {
  const { site, menus, initialUser, servedAs, extensions = NONE, children } = props;
  return (
    <SiteProvider site={site} menus={menus}>
      <UserProvider initialUser={initialUser} servedAs={servedAs}>
        <ExtensionsContext value={extensions}>
          <DialogProvider>{children}</DialogProvider>
        </ExtensionsContext>
      </UserProvider>
    </SiteProvider>
  );
}
