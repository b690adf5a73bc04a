import { getInstance, loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import type { RemoteRoutes } from '@workation/shared/remote/define-routes';

type Container = NonNullable<ReturnType<typeof takeGlobal>>;

let attempts = 0;
const requested = new Set<string>();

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
export async function loadContainer(name: string, entry: string): Promise<RemoteRoutes> {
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
