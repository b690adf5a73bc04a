import path from 'node:path';
import { SCENARIOS_FILE } from '@workation/shared/release/manifest';
import { REFRESH_SCRIPT } from '@workation/shared/release/screens';
import { build } from 'esbuild';
import webpack, { type Compilation } from 'webpack';
import WebpackDevServer from 'webpack-dev-server';
import { freePort } from '../../api/src/testing/free-port';
import { root } from '../../scripts/workspace.js';
import { type App, describeApp } from '../webpack/describe-app';
import { fontFiles } from '../webpack/font';
import { describeRelease } from '../webpack/manifest';
import { bundleScenarios } from '../webpack/scenarios';
import { devConfig } from './dev-config';
import { showTypeErrors } from './type-overlay';

const HOST = '127.0.0.1';

export interface DevOptions {
  /** The site whose pages may load the app. No other can read its source. */
  site: string;
  port?: number;
  isWatched?: boolean;
}

type Maker = () => Promise<string | Buffer | undefined>;

/** What a release has beside its bundles. Each is made when asked for, so a save costs none of them. */
function extraFiles(app: App, latest: () => Compilation): Map<string, Maker> {
  const makers: Record<string, Maker> = {
    async [REFRESH_SCRIPT]() {
      const entryPoints = [path.join(import.meta.dirname, 'refresh-client.ts')];
      return (await build({ entryPoints, bundle: true, write: false })).outputFiles[0]?.text;
    },
    async 'release.json'() {
      const scenarios = (await bundleScenarios(app))?.list;
      return JSON.stringify({
        ...(await describeRelease(app, latest())),
        scenarios,
        build: 'local',
      });
    },
    [SCENARIOS_FILE]: async () => (await bundleScenarios(app))?.code,
  };
  const fonts = app.isShell ? fontFiles(root) : [];
  for (const [name, content] of fonts) makers[name] = async () => content;
  return new Map(Object.entries(makers));
}

/** Serves one app's development build on loopback. Gives its origin once the first build is done. */
export async function startDevServer(name: string, options: DevOptions): Promise<string> {
  const { site, port = await freePort(), isWatched = true } = options;
  const app = describeApp(path.join(root, name), 'development');
  const compiler = webpack(devConfig(app, isWatched));
  if (!compiler) throw new Error(`webpack refused the configuration of ${name}.`);
  let compilation: Compilation;
  const built = new Promise((resolve) =>
    compiler.hooks.done.tap('latest', (stats) => resolve((compilation = stats.compilation))),
  );
  const extras = extraFiles(app, () => compilation);
  // The site may be open under either name of this machine.
  const origins = [site, site.replace(HOST, 'localhost')];

  const server = new WebpackDevServer(
    {
      ...{ host: HOST, port, static: false, compress: false, hot: true, setupExitSignals: false },
      allowedHosts: [HOST, new URL(site).hostname],
      headers: ({ headers: { origin = '' } }) => ({
        'Access-Control-Allow-Origin': origins.includes(origin) ? origin : site,
        'Cache-Control': 'no-cache',
      }),
      client: {
        webSocketURL: `ws://${HOST}:${port}/ws`,
        logging: 'warn',
        overlay: { errors: true, warnings: false, runtimeErrors: false },
      },
      setupMiddlewares: (middlewares) => [
        ...middlewares,
        (
          request: WebpackDevServer.Request,
          response: WebpackDevServer.Response,
          next: WebpackDevServer.NextFunction,
        ) => {
          const make = extras.get(request.path.slice(1));
          if (!make) return next();
          built
            .then(make)
            .then((content) =>
              content ? response.type(path.extname(request.path)).send(content) : next(),
            )
            .catch(next);
        },
      ],
    },
    compiler,
  );
  await server.start();
  if (isWatched) showTypeErrors(app, compiler, server);
  await built;
  return `http://${HOST}:${port}`;
}
