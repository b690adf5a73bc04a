/**
 * The baseline for the cost of federation: the same source, lazy splits, rendering and
 * preloads as one build. It comes out as a shell release that declares every route itself.
 */
import path from 'node:path';
import { RENDERER_FILE } from '@workation/shared/release/rendering';
import type { Compilation, Configuration } from 'webpack';
import { remotes, root } from '../../scripts/workspace.js';
import { inspectChunks } from '../../tooling/webpack/chunk-graph';
import { describeApp } from '../../tooling/webpack/describe-app';
import { type Described, renderScreens } from '../../tooling/webpack/manifest';
import { readDefinition } from '../../tooling/webpack/read-definition';
import { browserConfig, prerenderConfig, rendererConfig } from '../../tooling/webpack/recipe';
import { releasePlugin } from '../../tooling/webpack/release-plugin';
import { renderedImports } from '../../tooling/webpack/rendered-pages';
import { writeIfChanged } from '../../tooling/webpack/write-if-changed';

const workFolder = path.join(root, '.cache/unfederated');
const shell = describeApp(path.join(root, 'shell'), 'production');
const app = { ...shell, workFolder, releaseFolder: path.join(workFolder, 'dist') };

const definitions = await Promise.all(
  remotes.map(async (owner) => ({
    owner,
    ...(await readDefinition(describeApp(path.join(root, owner), 'production'))),
  })),
);
const declaration = {
  routes: definitions.flatMap(({ declaration }) => declaration.routes),
  menus: definitions.flatMap(({ declaration }) => declaration.menus),
};
const browserDeclaration = {
  menus: declaration.menus,
  routes: definitions.flatMap(({ owner, declaration }) =>
    declaration.routes.map(({ path, access, title }) => ({ path, access, title, owner })),
  ),
  extensions: definitions.flatMap(({ owner, declaration }) =>
    (declaration.extensions ?? []).map(({ slot }) => ({ slot, owner })),
  ),
};
const routesFile = (name: string): string => `../../${name}/src/routes.tsx`;
const loaders = remotes.map((name) => `'${name}': () => import('${routesFile(name)}')`);
const loadersFile = writeIfChanged(
  path.join(workFolder, 'remotes.js'),
  `export const declaration = ${JSON.stringify(browserDeclaration)};
export const loaders = { ${loaders.join(', ')} };`,
);

async function describe(_: unknown, compilation: Compilation): Promise<Described> {
  const chunks = inspectChunks(compilation);
  const routeFiles = definitions.flatMap(({ owner, pageImports }) =>
    Object.entries(pageImports).map(([route, imports]) => [
      route,
      chunks.behindImports([{ from: loadersFile, request: routesFile(owner) }, ...imports]),
    ]),
  );
  return {
    name: 'shell',
    ...declaration,
    entry: 'shell.js',
    files: ['shell.css'],
    routeFiles: Object.fromEntries(routeFiles),
    screens: await renderScreens(app, declaration),
    renderer: RENDERER_FILE,
    needs: { shared: {}, operations: [] },
    provides: {},
  };
}

const here = (file: string): string => path.join(import.meta.dirname, file);
const alias = { [path.join(root, 'shell/src/remotes/site-routes')]: here('site-routes.js') };

function variant(
  config: Configuration,
  name: string,
  entry: Configuration['entry'],
): Configuration {
  return {
    ...config,
    name,
    entry,
    resolve: { ...config.resolve, alias: { ...config.resolve?.alias, ...alias } },
  };
}

const rendered = definitions.flatMap((definition) => [
  { from: loadersFile, request: routesFile(definition.owner) },
  ...renderedImports(definition),
]);
const browser = browserConfig(app, [releasePlugin(app, describe)]);

export default [
  variant(prerenderConfig(app), 'unfederated-prerender', './src/prerender.tsx'),
  variant(rendererConfig(app, rendered), 'unfederated-renderer', here('renderer.js')),
  {
    ...variant(browser, 'unfederated', { shell: './src/main.tsx' }),
    dependencies: ['unfederated-prerender', 'unfederated-renderer'],
  },
];
