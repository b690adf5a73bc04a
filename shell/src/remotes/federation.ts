/** The page's federation runtime, with the changes that isolating remotes needs. */
import { getInstance } from '@module-federation/enhanced/runtime';
import * as runtimeCore from '@module-federation/runtime-core';

type Container = { get(id: string): never; init(): void };

function takeGlobal(name: string): Container | undefined {
  const container = Reflect.get(window, name) as Container | undefined;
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

/** The runtime would remember a failed fetch of a shared module for as long as the page lives. */
function forgetFailures({ shareScopeMap }: runtimeCore.ModuleFederation): void {
  const offers = Object.values(shareScopeMap.default ?? {}).flatMap((one) => Object.values(one));
  for (const shared of offers.filter(({ shareConfig }) => !shareConfig.eager)) {
    const get = shared.get as () => Promise<() => never>;
    shared.get = () =>
      get().catch((error: unknown) => {
        shared.loading = null;
        throw error;
      });
  }
}

export function setUpFederation(): void {
  // Lent to every remote's light entry. `provideExternalRuntime` would bundle a second copy for it.
  Reflect.set(window, '_FEDERATION_RUNTIME_CORE', runtimeCore);
  const instance = getInstance();
  if (!instance) return;
  forgetFailures(instance);
  instance.registerPlugins([
    {
      name: 'fresh-entry',
      loadEntry: ({ remoteInfo }) => loadEntry(remoteInfo.entry, remoteInfo.entryGlobalName),
    },
  ]);
}
