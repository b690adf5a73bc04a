import { daemon, freePort } from '../support/daemon.js';
import { shellEnvironment } from './checkout.js';

/** Starts one of the watching commands in a checkout, on a port of its own. */
export async function watch(checkout, args, env = {}) {
  const PORT = await freePort();
  const running = daemon({
    command: 'npm',
    args,
    options: { cwd: checkout.folder, env: { ...shellEnvironment(), PORT, ...env } },
    isReady: () => running.output().includes('Watching for changes'),
    startLimitMs: 8 * 60_000,
  });
  await running.start();
  return Object.assign(running, { url: `http://127.0.0.1:${PORT}` });
}
