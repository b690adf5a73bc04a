import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type BuildOptions, type Plugin, build } from 'esbuild';
import { root } from '../scripts/workspace.js';
import { fontFiles } from './webpack/font';

const outdir = path.join(root, 'cli/dist');

/** An installed package gets no workspaces, so their code is bundled and all else stays outside. */
const externalPackages: Plugin = {
  name: 'external-packages',
  setup(build) {
    build.onResolve({ filter: /^[^./]/ }, ({ path: name, kind }) =>
      kind === 'entry-point' || name.startsWith('@workation/') ? undefined : { external: true },
    );
  },
};

export const serverBundle = {
  absWorkingDir: root,
  entryPoints: ['cli/src/main.ts'],
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  charset: 'utf8',
  plugins: [externalPackages],
} satisfies BuildOptions;

/** The script, style and font of the page that runs one remote alone. */
export async function buildBench(): Promise<void> {
  const folder = path.join(outdir, 'bench');
  await build({
    absWorkingDir: root,
    entryPoints: ['gateway/src/bench/browser/host.ts'],
    outdir: folder,
    bundle: true,
    minify: true,
    charset: 'utf8',
  });
  for (const [name, content] of fontFiles(root)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
}
