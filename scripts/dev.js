/** The composed site, rebuilt on every change. Each build is published and promoted for real. */
import { randomUUID } from 'node:crypto';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { stopWithNpm } from './serve.js';
import { apps, ensureInstalled, main, root, run } from './workspace.js';

const command = path.join(root, 'cli/bin/workation.js');
const url = `http://127.0.0.1:${process.env.PORT ?? 3000}`;
const env = {
  DATA_DIR: path.join(root, '.cache/development/data'),
  RELEASE_TOKEN: randomUUID(),
  ...process.env,
};

let server;
let queue = Promise.resolve();

/** Restarts and releases take turns, so that none meets a server that is going away. */
function inTurn(task) {
  queue = queue.then(task).catch((error) => console.error(error.message));
}

const isRunning = () => server && server.exitCode === null && server.signalCode === null;

async function restartServer() {
  if (isRunning() && server.kill()) await once(server, 'exit');
  server = spawn(process.execPath, [command, 'start', '--no-bundled'], { env, stdio: 'inherit' });
  while (isRunning() && !(await fetch(`${url}/healthz`).catch(() => null))?.ok) await sleep(200);
}

async function release(name) {
  const version = `dev-${Date.now()}`;
  const dist = path.join(root, '.cache/development', name, 'dist');
  const cli = (...args) =>
    run(process.execPath, [command, 'release', ...args, '--url', url], { env });
  await cli('publish', dist, '--version', version);
  await cli('promote', name, version);
}

async function watchServer() {
  const { context } = await import('esbuild');
  const { serverBundle } = await import('./server-bundle.js');
  const restart = {
    name: 'restart',
    setup: (build) => build.onEnd(({ errors }) => void (errors.length || inTurn(restartServer))),
  };
  await (await context({ ...serverBundle, plugins: [...serverBundle.plugins, restart] })).watch();
}

/** Resolves after the app's first build. */
async function watchApp(name) {
  const { default: webpack } = await import('webpack');
  const { default: config } = await import(
    pathToFileURL(path.join(root, name, 'webpack.config.js'))
  );
  await new Promise((resolve) =>
    webpack(config({}, { mode: 'development' })).watch({}, (error, stats) => {
      if (error || stats.hasErrors()) console.error(error ?? stats.toString('errors-only'));
      else inTurn(() => release(name));
      resolve();
    }),
  );
}

main(async () => {
  stopWithNpm();
  await ensureInstalled();
  process.on('exit', () => server?.kill());
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
  await watchServer();
  // The shell goes first, since the gate admits a remote only under a live shell.
  for (const name of apps) await watchApp(name);
  inTurn(() => console.log(`Watching for changes. Open ${url}`));
});
