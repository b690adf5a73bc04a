import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import type { RemoteRoutes } from '@workation/shared/remote/define-routes';
import { setUpFederation } from './federation';

setUpFederation();

let attempts = 0;
const requested = new Set<string>();
const containers = new Map<string, Promise<RemoteRoutes>>();

/** Fetches one version of a remote afresh, whatever became of earlier attempts. */
async function fetchContainer(name: string, entry: string): Promise<RemoteRoutes> {
  // A new name each time: replacing a registered remote also drops modules that the shell shares.
  const alias = `${name}-${++attempts}`;
  // A request that hangs would hold up a second one for the same address.
  const url = requested.has(entry) ? `${entry}?attempt=${attempts}` : entry;
  requested.add(entry);

  registerRemotes([{ name: alias, entry: url, entryGlobalName: name.replaceAll('-', '_') }]);
  const exposed = await loadRemote<{ default: RemoteRoutes }>(`${alias}/routes`);
  if (!exposed) throw new Error(`${name} exposes no routes`);
  return exposed.default;
}

/** One version's pages and extensions share a container, until one of them has trouble with it. */
export function loadContainer(name: string, entry: string): Promise<RemoteRoutes> {
  const container = containers.get(entry) ?? fetchContainer(name, entry);
  containers.set(entry, container);
  container.catch(() => containers.get(entry) === container && forgetContainer(entry));
  return container;
}

export function forgetContainer(entry: string): void {
  containers.delete(entry);
}
