import { createRequire } from 'node:module';
import path from 'node:path';
import type { ReleaseManifest, RemoteDeclaration } from '@workation/shared/release/manifest';
import { RENDERER_FILE } from '@workation/shared/release/rendering';
import { buildSync } from 'esbuild';
import type { Compilation } from 'webpack';
import { type Chunks, type Loaded, inspectChunks } from './chunk-graph';
import type { App } from './describe-app';
import { LIGHT_ENTRY, REMOTE_ENTRY, runtimeVersion, sharedVersions } from './federation';
import { describeNeeds } from './needs';
import { type LazyImport, readDefinition } from './read-definition';
import { hasRenderer } from './rendered-pages';

export type Described = Omit<ReleaseManifest, 'build'>;
type Start = Pick<ReleaseManifest, 'entry' | 'lightEntry' | 'files' | 'provides'>;

const require = createRequire(import.meta.url);

/** The files of a shared module, and of those that it consumes in turn. */
function filesOfShared(provided: Record<string, Loaded>, name: string): string[] {
  const names = new Set([name]);
  for (const one of names) provided[one]?.shared.forEach((other) => names.add(other));
  return [...new Set([...names].flatMap((one) => provided[one]?.files ?? []))];
}

function describeShell(app: App, chunks: Chunks): Start {
  const provided = chunks.provided();
  const versions = sharedVersions(app);
  const offers = Object.keys(provided)
    .sort()
    .map((name) => [name, { version: versions[name], files: filesOfShared(provided, name) }]);
  return { entry: 'shell.js', files: ['shell.css'], provides: Object.fromEntries(offers) };
}

function describeRemote(chunks: Chunks): Start {
  const exposed = { from: 'container entry', request: './src/routes.tsx' };
  const { files } = chunks.behindImports([exposed]);
  return { entry: REMOTE_ENTRY, lightEntry: LIGHT_ENTRY, files, provides: {} };
}

export function prerenders(app: App, { routes }: RemoteDeclaration): boolean {
  return app.mode === 'production' && (app.isShell || routes.some((route) => route.prerender));
}

export async function renderScreens(
  app: App,
  declaration: RemoteDeclaration,
): Promise<Record<string, string>> {
  if (!prerenders(app, declaration)) return {};
  const { prerender } = require(path.join(app.workFolder, 'prerender/main.cjs')) as {
    prerender(paths: string[]): Promise<Record<string, string>>;
  };
  const paths = declaration.routes.filter((route) => route.prerender).map((route) => route.path);
  const screens = await prerender(paths);
  if (!app.isShell) return screens;

  const bundle = (file: string): string => {
    const entryPoints = [path.join(app.folder, file)];
    return (
      buildSync({
        entryPoints,
        bundle: true,
        minify: true,
        write: false,
      }).outputFiles[0]?.text.trim() ?? ''
    );
  };
  return {
    ...screens,
    earlyScript: bundle('src/early/early-script.ts'),
    offlineWorker: bundle('src/offline/offline-worker.ts'),
  };
}

/** `release.json` but for what identifies the build; see `shared/src/release/manifest.ts`. */
export async function describeRelease(app: App, compilation: Compilation): Promise<Described> {
  const { declaration, pageImports, extensionImports } = await readDefinition(app);
  const chunks = inspectChunks(compilation);
  const filesOf = (places: Record<string, LazyImport[]>): Record<string, Loaded> =>
    Object.fromEntries(
      Object.entries(places).map(([place, imports]) => [place, chunks.behindImports(imports)]),
    );
  return {
    name: app.name,
    ...declaration,
    ...(app.isShell ? describeShell(app, chunks) : describeRemote(chunks)),
    runtime: runtimeVersion(),
    routeFiles: filesOf(pageImports),
    extensionFiles: filesOf(extensionImports),
    screens: await renderScreens(app, declaration),
    renderer: hasRenderer(app, declaration) ? RENDERER_FILE : undefined,
    ...describeNeeds(app, declaration, chunks),
  };
}
