import { getInstance, loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import * as runtimeCore from '@module-federation/runtime-core';
import type { RemoteRoutes } from '@workation/shared/remote/define-routes';

type Container = NonNullable<ReturnType<typeof takeGlobal>>;

// Lent to every remote's light entry. `provideExternalRuntime` would bundle a second copy for it.
Reflect.set(window, '_FEDERATION_RUNTIME_CORE', runtimeCore);

let attempts = 0;
const requested = new Set<string>();
const containers = new Map<string, Promise<RemoteRoutes>>();

function takeGlobal(name: string): { get(id: string): never; init(): void } | undefined {
  const container = Reflect.get(window, name) as never;
  Reflect.set(window, name, undefined);
  return container;
}

/** The stock loader reuses whatever global it finds, which may be another version's. */
function loadEntry(url: string, globalName: string): Promise<Container> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: url });
    script.onload = script.onerror = () => {
      script.remove();
      const container = takeGlobal(globalName);
      if (container) resolve(container);
      else reject(new Error(`Could not load ${url}`));
    };
    document.head.append(script);
  });
}

getInstance()?.registerPlugins([
  {
    name: 'fresh-entry',
    loadEntry: ({ remoteInfo }) => loadEntry(remoteInfo.entry, remoteInfo.entryGlobalName),
  },
]);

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
