import path from 'node:path';
import { sourceMapOf } from '@workation/shared/release/manifest';
import { BASE_SLOT } from '@workation/shared/release/screens';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack, { type Configuration, type WebpackPluginInstance } from 'webpack';
import { fingerprint, root } from '../../scripts/workspace.js';
import { RECIPE } from '../inputs';
import { type App, type Mode, describeApp } from './describe-app';
import { EAGER, federationPlugin, writeCatalogueEntry } from './federation';
import { prerenders } from './manifest';
import { type LazyImport, readDefinition } from './read-definition';
import { BUILD_ID_PLACEHOLDER, releasePlugin } from './release-plugin';
import { hasRenderer, onlyImports, renderedImports, rendererFile } from './rendered-pages';
import { THEME_FILE, writeScopedTheme } from './theme';

const CHUNK_TIMEOUT_MS = 30_000;
const EXTENSIONS = ['.tsx', '.ts', '.js'];

export const fromRoot = ({
  absoluteResourcePath: file,
}: {
  absoluteResourcePath: string;
}): string =>
  path.isAbsolute(file) ? path.relative(root, file).replaceAll(path.sep, '/') : 'webpack';

function baseConfig(
  app: App,
  kind: 'browser' | 'prerender' | 'renderer',
  loaderOptions = {},
): Configuration {
  const forBrowser = kind === 'browser';
  const modules = {
    auto: true,
    namedExport: false,
    exportLocalsConvention: 'as-is',
    exportOnlyLocals: !forBrowser,
    // The salt keeps two apps' copies of one shared piece apart.
    localIdentName: '[local]_[hash:base64:5]',
    localIdentHashSalt: app.name,
  };
  const typescript = {
    // `typeErrors` checks types beside the build, in a fraction of the time.
    transpileOnly: true,
    onlyCompileBundledFiles: true,
    configFile: path.join(root, 'tsconfig.json'),
    compilerOptions: { rootDir: root, sourceMap: forBrowser, allowJs: false },
    ...loaderOptions,
  };
  return {
    name: `${app.name}-${kind}`,
    mode: app.mode,
    context: app.folder,
    devtool: false,
    stats: 'errors-warnings',
    performance: false,
    infrastructureLogging: { level: 'error' },
    experiments: { css: false },
    cache: {
      type: 'filesystem',
      cacheDirectory: path.join(root, '.cache/webpack'),
      version: fingerprint([...RECIPE, 'tsconfig.json']),
      // The command would otherwise search the recipe's imports, which it cannot follow.
      buildDependencies: { defaultConfig: [] },
    },
    module: {
      rules: [
        // The workspaces are ES modules, but import CommonJS libraries as their types describe.
        { test: /\.tsx?$/, type: 'javascript/auto', loader: 'ts-loader', options: typescript },
        {
          test: /\.css$/,
          use: [
            forBrowser && MiniCssExtractPlugin.loader,
            { loader: 'css-loader', options: { modules, sourceMap: app.mode === 'development' } },
          ],
        },
        { test: /\.(svg|wasm|png|woff2)$/, type: 'asset/resource' },
      ],
    },
  };
}

/** The same components, compiled for Node so that the build can render first screens. */
export function prerenderConfig(app: App): Configuration {
  return {
    ...baseConfig(app, 'prerender'),
    target: 'node',
    entry: app.isShell ? './src/prerender.tsx' : path.join(root, 'tooling/webpack/prerender.js'),
    resolve: {
      extensions: EXTENSIONS,
      alias: { 'app-routes': path.join(app.folder, 'src/routes.tsx') },
    },
    externals: ({ request = '' }, done) =>
      /^(?!@workation|app-routes)[@a-z][^!]*(?<!\.(css|wasm))$/.test(request)
        ? done(null, `commonjs ${request}`)
        : done(),
    optimization: { minimize: false },
    output: {
      path: path.join(app.workFolder, 'prerender'),
      clean: true,
      filename: 'main.cjs',
      chunkFilename: '[id].[contenthash].cjs',
      assetModuleFilename: '[name].[contenthash:8][ext]',
      publicPath: BASE_SLOT,
      library: { type: 'commonjs2' },
    },
  };
}

/** One script that renders on the server, with the pages behind `imports`. A remote's borrows the shell's modules. */
export function rendererConfig(app: App, imports: LazyImport[]): Configuration {
  const base = baseConfig(app, 'renderer');
  const client = path.join(root, 'shared/src/client');
  return {
    ...base,
    target: ['webworker', 'es2022'],
    entry: app.isShell ? './src/renderer.tsx' : path.join(root, 'tooling/webpack/renderer.js'),
    module: { ...base.module, parser: { javascript: { dynamicImportMode: 'eager' } } },
    resolve: {
      extensions: EXTENSIONS,
      alias: {
        'app-routes': path.join(app.folder, 'src/routes.tsx'),
        [path.join(client, 'api.ts')]: path.join(client, 'served-api.ts'),
      },
    },
    externals: app.isShell ? [] : EAGER,
    optimization: { minimize: false },
    plugins: [onlyImports(imports)],
    output: {
      path: path.dirname(rendererFile(app)),
      filename: path.basename(rendererFile(app)),
      clean: true,
      assetModuleFilename: '[name].[contenthash:8][ext]',
      publicPath: BASE_SLOT,
      library: { type: 'commonjs2' },
    },
  };
}

export function browserConfig(
  app: App,
  plugins: WebpackPluginInstance[],
  loaderOptions?: object,
): Configuration {
  return {
    ...baseConfig(app, 'browser', loaderOptions),
    target: ['web', 'es2022'],
    entry: app.isShell ? { shell: './src/main.tsx', catalogue: writeCatalogueEntry(app) } : {},
    resolve: {
      extensions: EXTENSIONS,
      alias: app.isShell ? {} : { [THEME_FILE]: writeScopedTheme(app) },
    },
    output: {
      path: path.join(app.workFolder, 'browser'),
      clean: true,
      publicPath: 'auto',
      uniqueName: app.name,
      filename: '[name].js',
      chunkFilename: '[id].js',
      assetModuleFilename: '[name].[contenthash:8][ext]',
      chunkLoadTimeout: CHUNK_TIMEOUT_MS,
      // A shared module that could not be fetched throws on import, and a retry must run it afresh.
      strictModuleExceptionHandling: true,
      // Two versions of a remote can meet in one tab, and must not take each other's chunks.
      chunkLoadingGlobal: app.isShell
        ? 'shellChunks'
        : `chunks_${app.mode === 'production' ? BUILD_ID_PLACEHOLDER : app.name}`,
    },
    optimization: {
      // webpack's default minifier miscompiles single-spa, and terser takes twice as long.
      minimizer: [
        new MinimizerPlugin({ minify: MinimizerPlugin.swcMinify, extractComments: false }),
      ],
    },
    plugins: [
      new MiniCssExtractPlugin({ chunkFilename: '[id].css', ignoreOrder: true }),
      ...plugins,
    ],
  };
}

/** The maps hold positions and no source text, and no script points to them. */
const privateSourceMaps = (): WebpackPluginInstance =>
  new webpack.SourceMapDevToolPlugin({
    test: /\.js$/,
    filename: sourceMapOf('[file]'),
    append: false,
    noSources: true,
    moduleFilenameTemplate: fromRoot,
    fallbackModuleFilenameTemplate: fromRoot,
  });

/** The one build recipe. `folder` holds `src/routes.tsx`; the release goes to `dist/`. */
export function defineApp(
  folder: string,
): (env: unknown, options?: { mode?: Mode }) => Promise<Configuration[]> {
  return async (_env, { mode = 'production' } = {}) => {
    const app = describeApp(folder, mode);
    const browser = browserConfig(app, [
      federationPlugin(app),
      privateSourceMaps(),
      releasePlugin(app),
    ]);
    const definition = await readDefinition(app);
    const { declaration } = definition;
    const forNode = [
      ...(prerenders(app, declaration) ? [prerenderConfig(app)] : []),
      ...(hasRenderer(app, declaration) ? [rendererConfig(app, renderedImports(definition))] : []),
    ];
    return [...forNode, { ...browser, dependencies: forNode.map(({ name }) => String(name)) }];
  };
}
