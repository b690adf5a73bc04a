import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fontFiles } from '../tooling/webpack/font.js';
import { root } from './workspace.js';

const outdir = path.join(root, 'cli/dist');

/** An installed package gets no workspaces, so their code is bundled and all else stays outside. */
const externalPackages = {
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
};

/** The page that runs one remote alone. */
export const standaloneHostBundle = {
  absWorkingDir: root,
  entryPoints: ['gateway/src/alone/host.ts'],
  outdir: path.join(outdir, 'alone'),
  bundle: true,
  minify: true,
  charset: 'utf8',
};

export function copyStandaloneFont() {
  for (const [name, content] of fontFiles(root)) {
    const file = path.join(standaloneHostBundle.outdir, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
}
