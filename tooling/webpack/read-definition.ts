import { existsSync } from 'node:fs';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import { type RemoteDefinition, declare } from '@workation/shared/release/definition';
import type { RemoteDeclaration } from '@workation/shared/release/manifest';
import { type Plugin, build } from 'esbuild';
import { root } from '../../scripts/workspace.js';
import { type App, readJson } from './describe-app';

/** An `import(request)` that is written in the file `from`. */
export interface LazyImport {
  from: string;
  request: string;
}

export interface Definition {
  declaration: RemoteDeclaration;
  /** What must load before each page, by path, and each extension, by slot, can render. */
  pageImports: Record<string, LazyImport[]>;
  extensionImports: Record<string, LazyImport[]>;
}

const inShared = (file: string): string => path.join(root, 'shared/src/remote', file);
const ANTD_SCOPE = { from: inShared('with-antd.tsx'), request: '../ui/antd-scope' };
const FRAMED = { from: inShared('define-routes.tsx'), request: './framed' };

const DEFINERS = `export const defineRemote = (definition) => definition;
export const defineRoutes = (name, pages) => ({ name, pages });`;

/** Leaves only data: the definers give back their argument, and a lazy import its own address. */
const dataOnly: Plugin = {
  name: 'data-only',
  setup(bundle) {
    const module = (contents: string) => ({ path: contents, namespace: 'text' });
    bundle.onResolve({ filter: /./ }, ({ kind, importer, path: request }) => {
      if (/\/remote\/define-(remote|routes)$/.test(request)) return module(DEFINERS);
      if (kind !== 'dynamic-import') return undefined;
      return module(`export default ${JSON.stringify({ from: importer, request })}`);
    });
    bundle.onLoad({ filter: /./, namespace: 'text' }, (file) => ({ contents: file.path }));
  },
};

async function evaluate({ folder }: App): Promise<RemoteDefinition> {
  const { outputFiles } = await build({
    entryPoints: [path.join(folder, 'src/routes.tsx')],
    ...{ bundle: true, write: false, globalName: 'routes', logLevel: 'silent' },
    plugins: [dataOnly],
  });
  return runInNewContext(`${outputFiles[0]?.text}; routes.default`) as RemoteDefinition;
}

async function importsOf(load: () => Promise<unknown>, plain?: boolean): Promise<LazyImport[]> {
  const { default: own } = (await load()) as { default: LazyImport };
  return plain ? [own] : [own, ANTD_SCOPE];
}

async function pageImportsOf(
  pages: RemoteDefinition['pages'],
  inherited: LazyImport[] = [],
): Promise<Definition['pageImports']> {
  const imports: Definition['pageImports'] = {};
  for (const { page, plain, frame, ...place } of pages) {
    const own = [...inherited, ...(await importsOf(page, plain)), ...(frame ? [FRAMED] : [])];
    if (place.path && place.path in imports) throw new Error(`${place.path} is declared twice.`);
    if (place.path) imports[place.path] = own;
    Object.assign(imports, await pageImportsOf(place.children ?? [], own));
  }
  return imports;
}

/** A remote made with `defineRoutes` keeps its declaration in `remote.json`. */
function readRemoteJson({ folder, name }: App, rendered: string[]): RemoteDeclaration | undefined {
  if (!existsSync(path.join(folder, 'remote.json'))) return undefined;
  const declaration = readJson<RemoteDeclaration>(folder, 'remote.json');
  const declared = declaration.routes.map((route) => route.path);
  const odd = [...declared, ...rendered].filter(
    (route) => !declared.includes(route) || !rendered.includes(route),
  );
  if (odd.length === 0) return declaration;
  throw new Error(`${name}: list ${odd.join(', ')} in both remote.json and src/routes.tsx.`);
}

/** Runs an app's `src/routes.tsx` for what it declares, without loading any of its components. */
export async function readDefinition(app: App): Promise<Definition> {
  const definition = await evaluate(app);
  if (definition.name !== app.name) {
    throw new Error(`${app.name}/src/routes.tsx is named ${definition.name}: name it ${app.name}.`);
  }
  const pageImports = await pageImportsOf(definition.pages);
  const extensionImports: Definition['extensionImports'] = {};
  for (const { slot, component, plain } of definition.extensions ?? []) {
    if (slot in extensionImports) {
      throw new Error(`${app.name} has two extensions for ${slot}: join them in one component.`);
    }
    extensionImports[slot] = await importsOf(component, plain);
  }
  const declaration = readRemoteJson(app, Object.keys(pageImports)) ?? declare(definition);
  return { declaration, pageImports, extensionImports };
}
