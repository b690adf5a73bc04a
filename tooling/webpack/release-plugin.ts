import { execFileSync } from 'node:child_process';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { PRIVATE_FOLDER, SCENARIOS_FILE } from '@workation/shared/release/manifest';
import { transform } from 'esbuild';
import type { Compilation, WebpackPluginInstance } from 'webpack';
import { root } from '../../scripts/workspace.js';
import { COMPRESSIBLE, type Content, hashOf, writeCompressed } from './compress';
import type { App } from './describe-app';
import { LIGHT_ENTRY, REMOTE_ENTRY, withOwnRuntime } from './federation';
import { fontFiles } from './font';
import { type Described, describeRelease } from './manifest';
import { rendererFile } from './rendered-pages';
import { bundleScenarios } from './scenarios';
import { typeErrors } from './type-check';

/**
 * Replaced after minifying, so that an unchanged chunk is not minified again. It is as long as a
 * build's id, so that source maps stay true.
 */
export const BUILD_ID_PLACEHOLDER = 'THE_BUILD_ID';

const NOT_RELEASED = /(^|\/)(catalogue\.|mf-stats\.json)/;

type Files = Map<string, Content>;
type Describe = (app: App, compilation: Compilation) => Promise<Described>;

/** A map that leads only into libraries would tell a team nothing that the message does not. */
function isLibraryMap(name: string, content: Buffer): boolean {
  if (!name.endsWith('.map')) return false;
  const { sources } = JSON.parse(String(content)) as { sources: string[] };
  return sources.every((source) => !/\.tsx?$/.test(source));
}

async function collectFiles(app: App, { assets, outputOptions }: Compilation): Promise<Files> {
  const files: Files = new Map();
  for (const name of Object.keys(assets).sort()) {
    const content = await readFile(path.join(outputOptions.path, name));
    if (!NOT_RELEASED.test(name) && !isLibraryMap(name, content)) files.set(name, content);
  }
  if (app.isShell) {
    const favicon = await readFile(path.join(app.folder, 'src/favicon.svg'));
    return new Map([...files, ['favicon.svg', favicon], ...fontFiles(root)]);
  }
  const entry = String(files.get(REMOTE_ENTRY));
  return files.set(LIGHT_ENTRY, entry).set(REMOTE_ENTRY, await withOwnRuntime(entry));
}

async function finish(name: string, content: Content, build: string): Promise<Content> {
  if (name.endsWith('.js')) return content.toString().replaceAll(BUILD_ID_PLACEHOLDER, build);
  if (!name.endsWith('.css')) return content;
  return (await transform(content, { loader: 'css', minify: true, charset: 'utf8' })).code;
}

/** A build without a repository around it, as in an image, is told its commit. */
function currentCommit(): string | undefined {
  try {
    const args = ['describe', '--always', '--dirty', '--abbrev=12', '--exclude=*'];
    const ask = (): string => String(execFileSync('git', args, { cwd: root, stdio: 'pipe' }));
    return (process.env.BUILD_COMMIT || ask()).trim();
  } catch {
    return undefined;
  }
}

async function writeRelease(app: App, compilation: Compilation, describe: Describe): Promise<void> {
  const files = await collectFiles(app, compilation);
  const scenarios = await bundleScenarios(app);
  if (scenarios) files.set(SCENARIOS_FILE, scenarios.code);
  const manifest = { ...(await describe(app, compilation)), scenarios: scenarios?.list };
  if (manifest.renderer) files.set(manifest.renderer, await readFile(rendererFile(app)));
  const build = hashOf([JSON.stringify(manifest), ...[...files].flat()]);
  const staging = path.join(app.workFolder, 'staging');
  const cacheFolder = path.join(root, '.cache/brotli');
  const places = Object.values({ ...manifest.routeFiles, ...manifest.extensionFiles });
  const firstLoads = new Set([
    LIGHT_ENTRY,
    ...manifest.files,
    ...places.flatMap((one) => one.files),
  ]);

  await rm(staging, { recursive: true, force: true });
  await Promise.all(
    [...files].map(async ([name, source]) => {
      const file = path.join(staging, name);
      const content = await finish(name, source, build);
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, content);
      if (name.startsWith(PRIVATE_FOLDER) || !COMPRESSIBLE.test(name)) return;
      // Most other scripts of a remote are its own copies of libraries, for running alone.
      const best = app.isShell || firstLoads.has(name) || !name.endsWith('.js');
      await writeCompressed(file, content, { best, cacheFolder });
    }),
  );
  const identified = { ...manifest, build, commit: currentCommit() };
  await writeFile(path.join(staging, 'release.json'), JSON.stringify(identified));
  await rm(app.releaseFolder, { recursive: true, force: true });
  await rename(staging, app.releaseFolder);
}

/** Turns a compilation that has no error, of types either, into a release folder. */
export function releasePlugin(
  app: App,
  describe: Describe = describeRelease,
): WebpackPluginInstance {
  return {
    apply(compiler) {
      let checking: Promise<string[]>;
      compiler.hooks.compile.tap('release', () => void (checking = typeErrors(app)));
      compiler.hooks.afterEmit.tapPromise('release', async (compilation) => {
        const fail = (text: string): unknown =>
          compilation.errors.push(new compiler.webpack.WebpackError(text));
        (await checking).forEach(fail);
        // An earlier build left there could be published in the belief that it is this one.
        if (compilation.errors.length > 0)
          return rm(app.releaseFolder, { recursive: true, force: true });
        await writeRelease(app, compilation, describe).catch((error: Error) => fail(error.message));
      });
    },
  };
}
