import type { Site } from '../contracts/site';
import type { MenuEntry, RouteDeclaration } from './manifest';

export interface RemoteVersion {
  version: string;
  /** The address of the federation entry. */
  entry: string;
}

export interface LiveRemote extends RemoteVersion {
  name: string;
  routes: Pick<RouteDeclaration, 'path' | 'access' | 'title'>[];
  menus: MenuEntry[];
  /** The previous good version, tried when this one will not load. */
  fallback: RemoteVersion | null;
}

/** What the gateway writes into the page, as JSON in `#boot`. Fields are only ever added. */
export interface Boot {
  site: Site;
  /** Whether a session cookie may exist, so that a new tab knows to ask who it is. */
  hasSession: boolean;
  shellVersion: string;
  remotes: LiveRemote[];
  /** The versions that a preview link chose for this browser, by name. */
  previews: Record<string, string>;
}

/** A GET that the inline script begins, from the list in `#early-calls`. */
export interface EarlyCall {
  path: string;
}
