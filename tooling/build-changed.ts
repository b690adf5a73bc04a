import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { hashOf } from './webpack/compress';
import { fingerprint, readIfPresent, root, run } from '../scripts/workspace.js';
import { SERVER_INPUTS, appInputs, lockedFor, readLock } from './inputs';

const MAX_PARALLEL_BUILDS = 4;
/** A server that is still running may yet import a chunk of the build that it started from. */
const OLD_CHUNK_MS = 10 * 60_000;

const cache = path.join(root, '.cache');

async function buildServer(): Promise<void> {
  const { build } = await import('esbuild');
  const bundles = await import('./server-bundle');
  const { metafile } = await build({ ...bundles.serverBundle, metafile: true });
  await bundles.buildBench();
  const { outdir } = bundles.serverBundle;
  for (const name of readdirSync(outdir).filter((file) => file.endsWith('.js'))) {
    const file = path.join(outdir, name);
    const isOld = Date.now() - statSync(file).mtimeMs > OLD_CHUNK_MS;
    if (isOld && !metafile.outputs[`cli/dist/${name}`]) rmSync(file);
  }
}

interface Target {
  name: string;
  inputs: string[];
  output: string;
  build(): Promise<void>;
}

const serverTarget: Target = {
  name: 'server',
  inputs: SERVER_INPUTS,
  output: 'cli/dist/main.js',
  build: buildServer,
};

const appTarget = (name: string): Target => ({
  name,
  inputs: appInputs(name),
  output: `${name}/dist/release.json`,
  build: () =>
    run(process.execPath, [path.join(root, 'node_modules/webpack-cli/bin/cli.js')], {
      cwd: path.join(root, name),
    }),
});

async function buildIfChanged({ name, inputs, output, build }: Target): Promise<void> {
  const stampFile = path.join(cache, `built-${name}`);
  const sources = fingerprint(inputs) + hashOf([lockedFor(name, readLock())]);
  // The output is part of the stamp, so one that was built by hand from other sources is noticed.
  const stamp = (): string => sources + fingerprint([output]);
  if (existsSync(path.join(root, output)) && readIfPresent(stampFile) === stamp()) return;
  console.log(`Building ${name}`);
  await build();
  writeFileSync(stampFile, stamp());
}

/** Builds the server and these apps, each only if its sources changed. One run goes at a time. */
export async function buildChanged(apps: string[]): Promise<void> {
  const { lock } = await import('proper-lockfile');
  mkdirSync(cache, { recursive: true });
  const retries = { forever: true, minTimeout: 300, maxTimeout: 300 };
  const unlock = await lock(cache, { lockfilePath: path.join(cache, 'build.lock'), retries });

  const waiting = [serverTarget, ...apps.map(appTarget)];
  const failed: string[] = [];
  const work = async (): Promise<void> => {
    for (let target; (target = waiting.shift());) {
      const { name } = target;
      await buildIfChanged(target).catch(() => failed.push(name));
    }
  };
  const workers =
    Number(process.env.BUILD_JOBS) || Math.min(availableParallelism(), MAX_PARALLEL_BUILDS);
  await Promise.all(Array.from({ length: workers }, work)).finally(unlock);
  if (failed.length > 0) throw new Error(`Could not build ${failed.join(', ')}.`);
}
