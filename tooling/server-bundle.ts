import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type BuildOptions, type Plugin, build } from 'esbuild';
import { remotes, root } from '../scripts/workspace.js';
import { describeApp } from './webpack/describe-app';
import { fontFiles } from './webpack/font';
import { bundleScenarios } from './webpack/scenarios';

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

/** For a site on which no version of a remote has brought its own, as none of the first release does. */
async function spareScenarios(): Promise<[name: string, content: string][]> {
  const files: [string, string][] = [];
  for (const name of remotes) {
    // A mistake in one team's file fails that team's build, and not the server's.
    const scenarios = await bundleScenarios(describeApp(path.join(root, name), 'production')).catch(
      () => undefined,
    );
    if (scenarios) files.push([`private/${name}.json`, JSON.stringify(scenarios)]);
  }
  return files;
}

/** The files of the page that runs one remote alone. */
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
  for (const [name, content] of [...fontFiles(root), ...(await spareScenarios())]) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
}
