import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import webpack from 'webpack';
import { readJson } from './describe-app.js';

export const REMOTE_ENTRY = 'remote-entry.js';

/** The shell needs these to start, so they travel in its one entry file. */
const EAGER = ['react', 'react-dom', '@workation/shared/host'];

const antdCatalogue = (root) =>
  readJson(root, 'tooling/antd-catalogue.json').map((name) => `antd/es/${name}`);

/** The version of every module that exists once in a page. */
export function sharedVersions(root) {
  const installed = (name) => readJson(root, 'node_modules', name, 'package.json').version;
  const antd = installed('antd');
  return {
    react: installed('react'),
    'react-dom': installed('react-dom'),
    dayjs: installed('dayjs'),
    '@workation/shared/host': readJson(root, 'shared/package.json').version,
    ...Object.fromEntries(antdCatalogue(root).map((name) => [name, antd])),
  };
}

/** webpack offers only what something imports, so the shell gets an entry that nobody loads. */
export function writeCatalogueEntry({ root, workFolder }) {
  const file = path.join(workFolder, 'catalogue.ts');
  const lazily = [...antdCatalogue(root), 'dayjs'].map((name) => `import('${name}');`);
  // antd uses the renderer. Unless both entries hold it, its chunks get a second copy.
  const source = ["import 'react-dom/client';", ...lazily].join('\n');
  mkdirSync(workFolder, { recursive: true });
  if (!existsSync(file) || readFileSync(file, 'utf8') !== source) writeFileSync(file, source);
  return file;
}

/**
 * The shell runs the federation runtime, which registers and loads remotes. A remote needs only
 * the container protocol, and webpack's own plugin speaks that in a sixth of the bytes.
 */
export function federationPlugin({ root, name, isShell }) {
  const shared = Object.fromEntries(
    Object.entries(sharedVersions(root)).map(([module, version]) => [
      module,
      {
        singleton: true,
        strictVersion: true,
        version,
        requiredVersion: `^${version}`,
        eager: isShell && EAGER.includes(module),
      },
    ]),
  );
  if (!isShell) {
    return new webpack.container.ModuleFederationPlugin({
      name: name.replaceAll('-', '_'),
      filename: REMOTE_ENTRY,
      exposes: { './routes': './src/routes.tsx', './lifecycles': './src/lifecycles.ts' },
      shared,
    });
  }
  return new ModuleFederationPlugin({
    name,
    shared,
    // The default strategy fetches every remote at start.
    shareStrategy: 'loaded-first',
    dts: false,
    dev: false,
    manifest: false,
    experiments: { optimization: { target: 'web', disableSnapshot: true } },
  });
}
