import { createRequire } from 'node:module';
import path from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { build } from 'esbuild';
import type { WebpackPluginInstance } from 'webpack';
import { root } from '../../scripts/workspace.js';
import { type App, readJson } from './describe-app';
import { writeIfChanged } from './write-if-changed';

export const REMOTE_ENTRY = 'remote-entry.js';
export const LIGHT_ENTRY = 'remote-entry.light.js';

const RUNTIME = '@module-federation/runtime-core';
/** Where an entry that was built with `externalRuntime` looks for it. */
const RUNTIME_GLOBAL = '_FEDERATION_RUNTIME_CORE';

/** The shell needs these to start, so they travel in its one entry file. */
export const EAGER = ['react', 'react-dom', '@workation/shared/host'];

const antdCatalogue = (): string[] =>
  readJson<string[]>(root, 'tooling/antd-catalogue.json').map((name) => `antd/es/${name}`);

export const runtimeVersion = (): string =>
  readJson<{ version: string }>(root, 'node_modules', RUNTIME, 'package.json').version;

function installedVersion({ folder }: App, name: string): string {
  const file = createRequire(path.join(folder, 'package.json')).resolve(`${name}/package.json`);
  return readJson<{ version: string }>(file).version;
}

/** The version of every module that exists once in a page, as this app's folder resolves it. */
export function sharedVersions(app: App): Record<string, string> {
  const antd = installedVersion(app, 'antd');
  return {
    ...Object.fromEntries(
      ['react', 'react-dom', 'dayjs'].map((name) => [name, installedVersion(app, name)]),
    ),
    '@workation/shared/host': installedVersion(app, '@workation/shared'),
    ...Object.fromEntries(antdCatalogue().map((name) => [name, antd])),
  };
}

/** webpack offers only what something imports, so the shell gets an entry that nobody loads. */
export function writeCatalogueEntry({ workFolder }: App): string {
  const lazily = [...antdCatalogue(), 'dayjs'].map((name) => `import('${name}');`);
  // antd uses the renderer. Unless both entries hold it, its chunks get a second copy.
  const source = ["import 'react-dom/client';", ...lazily].join('\n');
  return writeIfChanged(path.join(workFolder, 'catalogue.ts'), source);
}

/** A released remote is built without the federation runtime, which the shell lends to the page. */
export function federationPlugin(app: App): WebpackPluginInstance {
  const { isShell } = app;
  const isReleased = app.mode === 'production';
  const name = app.name.replaceAll('-', '_');
  const shared = Object.entries(sharedVersions(app)).map(([module, version]) => [
    module,
    {
      singleton: true,
      strictVersion: true,
      version,
      requiredVersion: `^${version}`,
      eager: isShell && EAGER.includes(module),
    },
  ]);
  const optimization = { target: 'web', disableSnapshot: true } as const;
  return new ModuleFederationPlugin({
    name,
    shared: Object.fromEntries(shared),
    // The default strategy fetches every remote at start.
    shareStrategy: 'loaded-first',
    dts: false,
    dev: false,
    manifest: isReleased,
    ...(isShell
      ? { experiments: { optimization } }
      : {
          filename: REMOTE_ENTRY,
          library: { type: 'window', name },
          exposes: { './routes': './src/routes.tsx', './lifecycles': './src/lifecycles.ts' },
          experiments: {
            optimization: { ...optimization, disableRemote: true },
            externalRuntime: isReleased,
          },
        }),
  });
}

/** The entry for a page that lends no runtime, or another version: it brings a private copy. */
export async function withOwnRuntime(lightEntry: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: `export * from '${RUNTIME}';`, resolveDir: root },
    ...{ bundle: true, minify: true, write: false, globalName: 'runtime' },
    define: { ENV_TARGET: '"web"', FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: 'true' },
  });
  // The entry reads the global once, as it starts, so the page's own is then put back.
  const global = `globalThis.${RUNTIME_GLOBAL}`;
  const lend = `const lent=${global};${outputFiles[0]?.text};${global}=runtime;`;
  return `(()=>{${lend}try{\n${lightEntry}\n}finally{${global}=lent}})();`;
}
