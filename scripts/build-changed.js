import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { fingerprint, readIfPresent, root, run } from './workspace.js';

const COMMON_INPUTS = ['package-lock.json', 'tsconfig.json', 'shared/package.json'];
/** Browsers take only types from the contracts, so those are no input of an app. */
const SHARED_WITH_APPS = readdirSync(path.join(root, 'shared/src'))
  .filter((name) => name !== 'contracts')
  .map((name) => `shared/src/${name}`);
const RECIPE = ['webpack.shared.js', 'tooling/webpack', 'tooling/antd-catalogue.json'];
const MAX_PARALLEL_BUILDS = 4;
/** A server that is still running may yet import a chunk of the build that it started from. */
const OLD_CHUNK_MS = 10 * 60_000;

const cache = path.join(root, '.cache');

async function buildServer() {
  const { build } = await import('esbuild');
  const bundles = await import('./server-bundle.js');
  const { metafile } = await build({ ...bundles.serverBundle, metafile: true });
  await build(bundles.standaloneHostBundle);
  bundles.copyStandaloneFont();
  const { outdir } = bundles.serverBundle;
  for (const name of readdirSync(outdir).filter((file) => file.endsWith('.js'))) {
    const file = path.join(outdir, name);
    const isOld = Date.now() - statSync(file).mtimeMs > OLD_CHUNK_MS;
    if (isOld && !metafile.outputs[`cli/dist/${name}`]) rmSync(file);
  }
}

const serverTarget = {
  name: 'server',
  inputs: [
    'shared/src',
    'api/src',
    'demo/src',
    'gateway/src',
    'cli/src',
    'scripts/server-bundle.js',
  ],
  output: 'cli/dist/main.js',
  build: buildServer,
};

const appTarget = (name) => ({
  name,
  inputs: [
    ...RECIPE,
    ...SHARED_WITH_APPS,
    `${name}/src`,
    `${name}/remote.json`,
    `${name}/webpack.config.js`,
  ],
  output: `${name}/dist/release.json`,
  build: () =>
    run(process.execPath, [path.join(root, 'node_modules/webpack-cli/bin/cli.js')], {
      cwd: path.join(root, name),
    }),
});

async function buildIfChanged({ name, inputs, output, build }) {
  const stampFile = path.join(cache, `built-${name}`);
  const sources = fingerprint([...COMMON_INPUTS, ...inputs]);
  // The output is part of the stamp, so one that was built by hand from other sources is noticed.
  const stamp = () => sources + fingerprint([output]);
  if (existsSync(path.join(root, output)) && readIfPresent(stampFile) === stamp()) return;
  console.log(`Building ${name}`);
  await build();
  writeFileSync(stampFile, stamp());
}

/** Builds the server and these apps, each only if its sources changed. One run goes at a time. */
export async function buildChanged(apps) {
  const { lock } = await import('proper-lockfile');
  mkdirSync(cache, { recursive: true });
  const retries = { forever: true, minTimeout: 300, maxTimeout: 300 };
  const unlock = await lock(cache, { lockfilePath: path.join(cache, 'build.lock'), retries });

  const waiting = [serverTarget, ...apps.map(appTarget)];
  const failed = [];
  const work = async () => {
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
