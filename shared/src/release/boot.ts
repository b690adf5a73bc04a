import type { Site } from '../contracts/site';
import type { ExtensionDeclaration, MenuEntry, RouteDeclaration } from './manifest';

export interface RemoteVersion {
  version: string;
  /** The address of the federation entry. */
  entry: string;
  /** Shows in a report that this visitor was given the version. A preview has none. */
  ticket?: string;
  /** Of a fallback: the paths and slots that only the version before which it stands has. */
  lacks?: string[];
}

export interface LiveRemote extends RemoteVersion {
  name: string;
  routes: Pick<RouteDeclaration, 'path' | 'access' | 'title' | 'offline'>[];
  menus: MenuEntry[];
  extensions?: ExtensionDeclaration[];
  /** The previous good version, tried when this one will not load. */
  fallback: RemoteVersion | null;
}

/** What the gateway writes into the page, as JSON in `#boot`. Fields are only ever added. */
export interface Boot {
  site: Site;
  /** Whether a session cookie may exist, so that a new tab knows to ask who it is. */
  hasSession: boolean;
  shellVersion: string;
  shellTicket?: string;
  remotes: LiveRemote[];
  /** The versions that a preview link chose for this browser, by name. */
  previews: Record<string, string>;
  /** The origins of development servers that take the place of releases, by name. */
  locals?: Record<string, string>;
  /** The page was kept for use with no network, so its versions and its clock may be old. */
  isKeptCopy?: boolean;
}

/** A GET that the inline script begins, from the list in `#early-calls`. */
export interface EarlyCall {
  path: string;
}
