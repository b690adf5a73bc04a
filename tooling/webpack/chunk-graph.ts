import type { AsyncDependenciesBlock, Compilation, Module } from 'webpack';
import type { LazyImport } from './read-definition';

export interface Loaded {
  files: string[];
  /** The shared modules that those files consume. */
  shared: string[];
}

export interface Chunks {
  behindImports(imports: LazyImport[]): Loaded;
  /** Each shared module that this build offers, with what loading it needs. */
  provided(): Record<string, Loaded>;
  consumed(): string[];
  /** The source files of the workspace that were bundled. */
  sourceFiles(): string[];
}

/** The fields that webpack's and the federation plugin's kinds of module add. */
type AnyModule = Module & {
  modules?: AnyModule[];
  resource?: string;
  options?: { shareKey: string };
  _name?: string;
};

const unique = <Item>(items: Item[]): Item[] => [...new Set(items)];
const shareKeyOf = (module: AnyModule): string => module.options?.shareKey ?? '';

/** Answers which files and shared modules lie behind an import, from a finished compilation. */
export function inspectChunks({ chunkGraph, modules }: Compilation): Chunks {
  function behind(blocks: AsyncDependenciesBlock[]): Loaded {
    const chunks = blocks.flatMap((block) => chunkGraph.getBlockChunkGroup(block)?.chunks ?? []);
    const consumed = chunks.flatMap((chunk) => [
      ...(chunkGraph.getChunkModulesIterableBySourceType(chunk, 'consume-shared') ?? []),
    ]);
    return {
      files: unique(chunks.flatMap((chunk) => [...chunk.files])),
      shared: unique(consumed.map(shareKeyOf)),
    };
  }

  const all = [...modules].flatMap((module: AnyModule) => [module, ...(module.modules ?? [])]);
  const ofType = (type: string): AnyModule[] => all.filter((module) => module.type === type);
  const isImport = (block: AsyncDependenciesBlock, { from, request }: LazyImport): boolean =>
    (block.dependencies[0] as { request?: string } | undefined)?.request === request &&
    (block.getRootBlock() as Module).identifier().includes(from);
  const blocks = all.flatMap((module) => module.blocks);

  return {
    behindImports: (imports) =>
      behind(blocks.filter((block) => imports.some((one) => isImport(block, one)))),
    provided: () =>
      Object.fromEntries(ofType('provide-module').map((m) => [m._name, behind(m.blocks)])),
    consumed: () => unique(ofType('consume-shared-module').map(shareKeyOf)),
    sourceFiles: () =>
      unique(all.map((module) => module.resource ?? '')).filter(
        (file) => /\.(tsx?|css)$/.test(file) && !file.includes('node_modules'),
      ),
  };
}
