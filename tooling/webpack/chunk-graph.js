const unique = (items) => [...new Set(items)];

/** Answers which files and shared modules lie behind an import, from a finished compilation. */
export function inspectChunks({ chunkGraph, modules }) {
  const blocksOf = (module) => [module, ...(module.modules ?? [])].flatMap((m) => m.blocks ?? []);
  const shareKeyOf = (module) => module.options?.shareKey;

  function behind(blocks) {
    const chunks = blocks.flatMap((block) => chunkGraph.getBlockChunkGroup(block)?.chunks ?? []);
    const consumed = chunks.flatMap((chunk) => [
      ...(chunkGraph.getChunkModulesIterableBySourceType(chunk, 'consume-shared') ?? []),
    ]);
    return {
      files: unique(chunks.flatMap((chunk) => [...chunk.files])),
      shared: unique(consumed.map(shareKeyOf)),
    };
  }

  const all = [...modules];
  const ofType = (type) => all.filter((module) => module.type === type);
  const blocks = all.flatMap(blocksOf);
  const requestOf = (block) => block.dependencies[0]?.request;

  return {
    /** What `import(request)` loads, when written in a file whose path matches `from`. */
    behindImports: (requests, from) =>
      behind(
        blocks.filter(
          (block) =>
            requests.includes(requestOf(block)) && from.test(block.parent?.identifier() ?? ''),
        ),
      ),
    /** Each shared module that this build offers, with what loading it needs. */
    provided: () =>
      Object.fromEntries(ofType('provide-module').map((m) => [m._name, behind(m.blocks)])),
    consumed: () => unique(ofType('consume-shared-module').map(shareKeyOf)),
    /** The source files of the workspace that were bundled. */
    sourceFiles: () =>
      unique(
        all
          .flatMap((module) => [module, ...(module.modules ?? [])])
          .map((module) => module.resource ?? '')
          .filter((file) => /\.tsx?$/.test(file) && !file.includes('node_modules')),
      ),
  };
}
