import type { Extension } from '@workation/shared/host';
import type { Boot, LiveRemote } from '@workation/shared/release/boot';
import { declare } from '@workation/shared/release/definition';
import type { MenuEntry } from '@workation/shared/release/manifest';
import { ownPages } from '../own-pages';
import { createExtension } from './extensions';
import {
  type RemoteLoader,
  type ReportFault,
  type Source,
  createRemoteLoader,
} from './remote-loader';

export type SiteRoute = LiveRemote['routes'][number] & { loader: RemoteLoader };

export interface SiteParts {
  routes: SiteRoute[];
  menus: MenuEntry[];
  extensions: Extension[];
}

/** Where an owner's code comes from, and who hears of its faults. */
export type Supply = (owner: LiveRemote) => [sources: Source[], report: ReportFault];

export function ownersOf({ shellVersion, shellTicket, remotes }: Boot): LiveRemote[] {
  const shell = { version: shellVersion, ticket: shellTicket, entry: '', fallback: null };
  return [{ name: ownPages.name, ...shell, ...declare(ownPages) }, ...remotes];
}

/** The site's routes, menus and extensions, from the declarations alone. No remote is known by name. */
export function siteParts(owners: LiveRemote[], supply: Supply): SiteParts {
  return {
    routes: owners.flatMap((owner) => {
      const loader = createRemoteLoader(owner.name, ...supply(owner));
      return owner.routes.map((route) => ({ ...route, loader }));
    }),
    menus: owners.flatMap(({ menus }) => menus),
    extensions: owners
      .flatMap((owner) => (owner.extensions ?? []).map((extension) => ({ ...extension, owner })))
      .sort((a, b) => a.order - b.order)
      .map(({ slot, owner }) => createExtension(owner.name, slot, ...supply(owner))),
  };
}
