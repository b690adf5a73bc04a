import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { inspectChunks } from './chunk-graph.js';
import { readJson } from './describe-app.js';
import { REMOTE_ENTRY, sharedVersions } from './federation.js';
import { readRoutes } from './read-routes.js';

const OPERATION = /'((?:GET|POST|PUT|DELETE) \/api\/[^'\s]*)'/g;
const ROUTE_SOURCES = /routes\.tsx/;
const require = createRequire(import.meta.url);

/** The files of some shared modules, and of those that they consume in turn. */
function filesOfShared(provided, names, seen = new Set()) {
  const files = names.flatMap((name) => {
    if (seen.has(name)) return [];
    seen.add(name);
    return [...provided[name].files, ...filesOfShared(provided, provided[name].shared, seen)];
  });
  return [...new Set(files)];
}

function describeShell(app, chunks) {
  const provided = chunks.provided();
  const versions = sharedVersions(app.root);
  return {
    entry: 'shell.js',
    files: ['shell.css'],
    provides: Object.fromEntries(
      Object.keys(provided)
        .sort()
        .map((name) => [name, { version: versions[name], files: filesOfShared(provided, [name]) }]),
    ),
  };
}

function describeRemote(chunks) {
  const { files } = chunks.behindImports(['./src/routes.tsx'], /^container entry/);
  return { entry: REMOTE_ENTRY, files, provides: {} };
}

function describeRouteFiles(app, declaration, chunks) {
  const routes = readRoutes(readFileSync(path.join(app.folder, 'src/routes.tsx'), 'utf8'));
  const declared = declaration.routes.map((route) => route.path);
  const rendered = routes.map((route) => route.path);
  const odd = [...declared, ...rendered].filter(
    (route) => !declared.includes(route) || !rendered.includes(route),
  );
  if (odd.length > 0) {
    throw new Error(`${app.name}: list ${odd.join(', ')} in both remote.json and src/routes.tsx.`);
  }
  return Object.fromEntries(
    routes.map((route) => [route.path, chunks.behindImports(route.imports, ROUTE_SOURCES)]),
  );
}

export async function renderScreens(app, declaration) {
  if (!app.prerenders) return {};
  const bundle = path.join(app.workFolder, 'prerender/main.cjs');
  delete require.cache[bundle];
  const paths = declaration.routes.filter((route) => route.prerender).map((route) => route.path);
  const screens = await require(bundle).prerender(paths);
  if (!app.isShell) return screens;

  const entryPoints = [path.join(app.folder, 'src/early/early-script.ts')];
  const [early] = buildSync({ entryPoints, bundle: true, minify: true, write: false }).outputFiles;
  return { ...screens, earlyScript: early.text.trim() };
}

function describeNeeds(app, chunks) {
  const versions = sharedVersions(app.root);
  const operations = chunks
    .sourceFiles()
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(OPERATION)].map(([, name]) => name));
  const consumed = app.isShell ? [] : chunks.consumed().sort();
  return {
    shared: Object.fromEntries(consumed.map((name) => [name, `^${versions[name]}`])),
    operations: [...new Set(operations)].sort(),
  };
}

/** `release.json` but for its `build`; see `shared/src/release/manifest.ts`. */
export async function describeRelease(app, compilation) {
  const declaration = readJson(app.folder, 'remote.json');
  const chunks = inspectChunks(compilation);
  return {
    name: app.name,
    ...declaration,
    ...(app.isShell ? describeShell(app, chunks) : describeRemote(chunks)),
    routeFiles: describeRouteFiles(app, declaration, chunks),
    screens: await renderScreens(app, declaration),
    needs: describeNeeds(app, chunks),
  };
}
