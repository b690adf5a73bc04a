import path from 'node:path';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import { describeApp } from './tooling/webpack/describe-app.js';
import { federationPlugin, writeCatalogueEntry } from './tooling/webpack/federation.js';
import { BUILD_ID_PLACEHOLDER, ReleasePlugin } from './tooling/webpack/release-plugin.js';

const root = import.meta.dirname;
const CHUNK_TIMEOUT_MS = 30_000;

function baseConfig(app, mode, kind) {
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
    transpileOnly: true,
    onlyCompileBundledFiles: true,
    configFile: path.join(root, 'tsconfig.json'),
    compilerOptions: { rootDir: root },
  };
  return {
    name: `${app.name}-${kind}`,
    mode,
    context: app.folder,
    devtool: mode === 'development' && 'cheap-module-source-map',
    stats: 'errors-warnings',
    performance: false,
    experiments: { css: false },
    cache: {
      type: 'filesystem',
      cacheDirectory: path.join(root, '.cache/webpack'),
      buildDependencies: { recipe: [import.meta.filename] },
    },
    resolve: { extensions: ['.tsx', '.ts', '.js'] },
    module: {
      rules: [
        // The workspaces are ES modules, but import CommonJS libraries as their types describe.
        { test: /\.tsx?$/, type: 'javascript/auto', loader: 'ts-loader', options: typescript },
        {
          test: /\.css$/,
          use: [
            forBrowser && MiniCssExtractPlugin.loader,
            { loader: 'css-loader', options: { modules } },
          ],
        },
        { test: /\.(svg|wasm|png|woff2)$/, type: 'asset/resource' },
      ],
    },
  };
}

/** The same components, compiled for Node so that the build can render first screens. */
export function prerenderConfig(app, mode) {
  const base = baseConfig(app, mode, 'prerender');
  return {
    ...base,
    target: 'node',
    devtool: false,
    entry: app.isShell ? './src/prerender.tsx' : path.join(root, 'tooling/webpack/prerender.js'),
    resolve: { ...base.resolve, alias: { 'app-routes': path.join(app.folder, 'src/routes.tsx') } },
    externals: ({ request }, done) =>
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
      publicPath: '%BASE%',
      library: { type: 'commonjs2' },
    },
  };
}

export function browserConfig(
  app,
  mode,
  plugins = [federationPlugin(app), new ReleasePlugin(app)],
) {
  return {
    ...baseConfig(app, mode, 'browser'),
    target: ['web', 'es2022'],
    entry: app.isShell ? { shell: './src/main.tsx', catalogue: writeCatalogueEntry(app) } : {},
    output: {
      path: path.join(app.workFolder, 'browser'),
      clean: true,
      publicPath: 'auto',
      uniqueName: app.name,
      filename: '[name].js',
      chunkFilename: '[id].js',
      assetModuleFilename: '[name].[contenthash:8][ext]',
      chunkLoadTimeout: CHUNK_TIMEOUT_MS,
      // Two versions of a remote can meet in one tab, and must not take each other's chunks.
      chunkLoadingGlobal: app.isShell ? 'shellChunks' : `chunks_${BUILD_ID_PLACEHOLDER}`,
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

/** The one build recipe. `folder` holds `remote.json` and `src/`; the release goes to `dist/`. */
export function defineApp(folder) {
  return (_env, { mode = 'production' } = {}) => {
    const app = describeApp(root, folder, mode);
    const browser = browserConfig(app, mode);
    if (!app.prerenders) return [browser];
    const prerender = prerenderConfig(app, mode);
    return [prerender, { ...browser, dependencies: [prerender.name] }];
  };
}
