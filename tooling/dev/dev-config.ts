import { createRequire } from 'node:module';
import path from 'node:path';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import refreshTransformer from 'react-refresh-typescript';
import type { Configuration, WebpackPluginInstance } from 'webpack';
import { root } from '../../scripts/workspace.js';
import type { App } from '../webpack/describe-app';
import { federationPlugin } from '../webpack/federation';
import { browserConfig, fromRoot } from '../webpack/recipe';

const REFRESH_RUNTIME = /(^|[\\/])react-refresh([\\/]runtime(\.js)?)?$/;
const SETTLE_MS = 20;

/** A file that holds only types is in no bundle, yet a change to it can make or mend an error. */
function watchTypes({ folder }: App): WebpackPluginInstance {
  const sources = [path.join(folder, 'src'), path.join(root, 'shared/src')];
  return {
    apply: ({ hooks }) =>
      hooks.afterCompile.tap('watch-types', ({ contextDependencies }) =>
        contextDependencies.addAll(sources),
      ),
  };
}

function jsxAliases({ folder }: App): Record<string, string> {
  const react = path.dirname(createRequire(`${folder}/`).resolve('react'));
  return {
    'react/jsx-runtime$': path.join(import.meta.dirname, 'jsx-runtime.ts'),
    'react-jsx-development': `${react}/cjs/react-jsx-runtime.development.js`,
    'react-jsx-production': `${react}/cjs/react-jsx-runtime.production.js`,
  };
}

/** The release's recipe, with fast refresh and source maps in place of minifying and packing. */
export function devConfig(app: App, isWatched: boolean): Configuration {
  const refresh = new ReactRefreshPlugin({
    overlay: false,
    include: /\.tsx?$/,
    exclude: /node_modules|tooling/,
  });
  const config = browserConfig(app, [federationPlugin(app), refresh, watchTypes(app)], {
    getCustomTransformers: () => ({ before: [refreshTransformer()] }),
  });
  return {
    ...config,
    devtool: 'cheap-module-source-map',
    output: {
      ...config.output,
      clean: false,
      devtoolModuleFilenameTemplate: (file) => `webpack:///${fromRoot(file)}`,
    },
    resolve: { ...config.resolve, alias: { ...config.resolve?.alias, ...jsxAliases(app) } },
    externals: ({ request = '' }, done) =>
      REFRESH_RUNTIME.test(request) ? done(null, 'var workationRefresh') : done(),
    watchOptions: { aggregateTimeout: SETTLE_MS, ignored: isWatched ? /node_modules/ : /./ },
  };
}
