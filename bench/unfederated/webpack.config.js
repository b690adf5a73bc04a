/**
 * The baseline for the cost of federation: the same source, lazy splits, pre-rendering and
 * preloads as one build. It comes out as a shell release that declares every route itself.
 */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { remotes, root } from '../../scripts/workspace.js';
import { inspectChunks } from '../../tooling/webpack/chunk-graph.js';
import { describeApp, readJson } from '../../tooling/webpack/describe-app.js';
import { renderScreens } from '../../tooling/webpack/manifest.js';
import { readRoutes } from '../../tooling/webpack/read-routes.js';
import { ReleasePlugin } from '../../tooling/webpack/release-plugin.js';
import { browserConfig, prerenderConfig } from '../../webpack.shared.js';

const workFolder = path.join(root, '.cache/unfederated');
const shell = describeApp(root, path.join(root, 'shell'), 'production');
const app = { ...shell, workFolder, releaseFolder: path.join(workFolder, 'dist') };

const declarations = remotes.map((owner) => ({ owner, ...readJson(root, owner, 'remote.json') }));
const declaration = {
  routes: declarations.flatMap(({ owner, routes }) => routes.map((route) => ({ ...route, owner }))),
  menus: declarations.flatMap(({ menus }) => menus),
};
const browserDeclaration = {
  menus: declaration.menus,
  routes: declaration.routes.map(({ path, access, title, owner }) => ({
    path,
    access,
    title,
    owner,
  })),
};
mkdirSync(workFolder, { recursive: true });
const routesFile = (name) => `../../${name}/src/routes.tsx`;
const loaders = remotes.map((name) => `'${name}': () => import('${routesFile(name)}')`);
writeFileSync(
  path.join(workFolder, 'remotes.js'),
  `export const declaration = ${JSON.stringify(browserDeclaration)};
export const loaders = { ${loaders.join(', ')} };`,
);

async function describe(_, compilation) {
  const chunks = inspectChunks(compilation);
  const routeFiles = remotes.flatMap((name) => {
    const own = chunks.behindImports([routesFile(name)], /./).files;
    const from = new RegExp(`${name}/src/routes|define-routes`);
    return readRoutes(readFileSync(path.join(root, name, 'src/routes.tsx'), 'utf8')).map(
      (route) => [
        route.path,
        { files: [...own, ...chunks.behindImports(route.imports, from).files], shared: [] },
      ],
    );
  });
  return {
    name: 'shell',
    ...declaration,
    routes: declaration.routes.map((route) => ({ ...route, owner: undefined })),
    entry: 'shell.js',
    files: ['shell.css'],
    routeFiles: Object.fromEntries(routeFiles),
    screens: await renderScreens(app, declaration),
    needs: { shared: {}, operations: [] },
    provides: {},
  };
}

const here = (file) => path.join(import.meta.dirname, file);
const alias = {
  [path.join(root, 'shell/src/remotes/site-routes')]: here('site-routes.js'),
};
const variant = (config, name, entry) => ({
  ...config,
  name,
  entry,
  resolve: { ...config.resolve, alias },
});

export default [
  variant(prerenderConfig(app, 'production'), 'unfederated-prerender', here('prerender.js')),
  {
    ...variant(
      browserConfig(app, 'production', [new ReleasePlugin(app, describe)]),
      'unfederated',
      {
        shell: './src/main.tsx',
      },
    ),
    dependencies: ['unfederated-prerender'],
  },
];
