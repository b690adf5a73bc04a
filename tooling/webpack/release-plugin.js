import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { transform } from 'esbuild';
import { COMPRESSIBLE, hashOf, writeCompressed } from './compress.js';
import { fontFiles } from './font.js';
import { describeRelease } from './manifest.js';

/** Replaced after minifying, so that an unchanged chunk is not minified again. */
export const BUILD_ID_PLACEHOLDER = 'BUILD_ID_HERE';

async function collectFiles(app, compilation) {
  const names = Object.keys(compilation.assets).filter((name) => !name.startsWith('catalogue.'));
  const read = async (name) => [
    name,
    await readFile(path.join(compilation.outputOptions.path, name)),
  ];
  const files = await Promise.all(names.sort().map(read));
  if (!app.isShell) return files;
  const favicon = await readFile(path.join(app.folder, 'src/favicon.svg'));
  return [...files, ['favicon.svg', favicon], ...fontFiles(app.root)];
}

async function finish(name, content, build) {
  if (name.endsWith('.js')) return content.toString().replaceAll(BUILD_ID_PLACEHOLDER, build);
  if (!name.endsWith('.css')) return content;
  return (await transform(content, { loader: 'css', minify: true, charset: 'utf8' })).code;
}

async function writeRelease({ app, describe }, compilation) {
  const files = await collectFiles(app, compilation);
  const manifest = await describe(app, compilation);
  const build = hashOf([JSON.stringify(manifest), ...files.flat()]);
  const staging = path.join(app.workFolder, 'staging');
  const cacheFolder = path.join(app.root, '.cache/brotli');
  const pageFiles = Object.values(manifest.routeFiles).flatMap((route) => route.files);
  const firstLoads = new Set([manifest.entry, ...manifest.files, ...pageFiles]);

  await rm(staging, { recursive: true, force: true });
  await Promise.all(
    files.map(async ([name, source]) => {
      const file = path.join(staging, name);
      const content = await finish(name, source, build);
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, content);
      if (!app.isProduction || !COMPRESSIBLE.test(name)) return;
      // Most other scripts of a remote are its own copies of libraries, for running alone.
      const best = app.isShell || firstLoads.has(name) || !name.endsWith('.js');
      await writeCompressed(file, content, { best, cacheFolder });
    }),
  );
  await writeFile(path.join(staging, 'release.json'), JSON.stringify({ ...manifest, build }));
  await rm(app.releaseFolder, { recursive: true, force: true });
  await rename(staging, app.releaseFolder);
}

/** Turns a successful compilation into a release folder: files, compressed copies and manifest. */
export class ReleasePlugin {
  constructor(app, describe = describeRelease) {
    this.app = app;
    this.describe = describe;
  }

  apply(compiler) {
    compiler.hooks.afterEmit.tapPromise('ReleasePlugin', async (compilation) => {
      compilation.fileDependencies.add(path.join(this.app.folder, 'remote.json'));
      if (compilation.errors.length > 0) return;
      await writeRelease(this, compilation).catch((error) => compilation.errors.push(error));
    });
  }
}
