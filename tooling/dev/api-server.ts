import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Plugin, context } from 'esbuild';
import { root } from '../../scripts/workspace.js';
import { serverBundle } from '../server-bundle';

export const COMMAND = path.join(root, 'cli/bin/workation.js');
export const SITE_URL = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

const POLL_MS = 200;

const isReady = async (): Promise<boolean | undefined> =>
  (await fetch(`${SITE_URL}/healthz`).catch(() => null))?.ok;

/** Runs `workation start`, and starts it again whenever the server's source changes. */
export async function watchServer(args: string[], dataDir: string): Promise<void> {
  if (await isReady()) throw new Error(`A site is running at ${SITE_URL}: stop it, or set PORT.`);
  const env = { DATA_DIR: dataDir, ...process.env };
  let server: ChildProcess | undefined;
  const isRunning = (): boolean => server?.exitCode === null && server.signalCode === null;
  process.on('exit', () => server?.kill());

  async function restart(): Promise<boolean> {
    if (server && isRunning() && server.kill()) await once(server, 'exit');
    server = spawn(process.execPath, [COMMAND, 'start', ...args], { env, stdio: 'inherit' });
    while (isRunning() && !(await isReady())) await sleep(POLL_MS);
    return isRunning();
  }

  let report: (hasStarted: boolean) => void;
  const firstStart = new Promise<boolean>((resolve) => (report = resolve));
  const restarting: Plugin = {
    name: 'restart',
    setup: (build) =>
      build.onEnd(async ({ errors }) => report(errors.length === 0 && (await restart()))),
  };
  await (
    await context({ ...serverBundle, plugins: [...serverBundle.plugins, restarting] })
  ).watch();
  if (!(await firstStart)) throw new Error('The server did not start: see its message above.');
}
