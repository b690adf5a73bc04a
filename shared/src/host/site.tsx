import { type ReactNode, createContext, useContext, useMemo } from 'react';
import type { Site } from '../contracts/site';
import type { MenuEntry, MenuSlot } from '../release/manifest';
import { type Day, dayInSeoul } from '../rules/dates';
import { mayAccess } from '../rules/roles';
import { useUser } from './user';

interface SiteContextValue {
  site: Site;
  menus: readonly MenuEntry[];
  now(): Date;
}

const SiteContext = createContext<SiteContextValue | null>(null);

interface SiteProviderProps {
  site: Site;
  menus: readonly MenuEntry[];
  children: ReactNode;
}

export function SiteProvider({ site, menus, children }: SiteProviderProps): ReactNode {
  const value = useMemo(() => {
    const skewMs = Date.parse(site.now) - Date.now();
    return { site, menus, now: () => new Date(Date.now() + skewMs) };
  }, [site, menus]);
  return <SiteContext value={value}>{children}</SiteContext>;
}

function useSiteContext(): SiteContextValue {
  const value = useContext(SiteContext);
  if (!value) throw new Error('This hook must be used with a HostProvider');
  return value;
}

export function useSite(): Site {
  return useSiteContext().site;
}

/** The server's time at this render, whatever the device's clock says. */
export function useNow(): Date {
  return useSiteContext().now();
}

/** Today in Seoul, by the server's clock. */
export function useToday(): Day {
  return dayInSeoul(useNow());
}

/** What the live remotes declare for one menu, and this visitor may see. */
export function useMenu(slot: MenuSlot): MenuEntry[] {
  const { user } = useUser();
  return useSiteContext()
    .menus.filter((entry) => entry.slot === slot)
    .filter((entry) => mayAccess(entry.access ?? 'public', user?.userRole))
    .sort((a, b) => a.order - b.order);
}
