// @ts-check
import { pathToFileURL } from 'node:url';
import path from 'node:path';
import { main, prepareTooling, root } from './workspace.js';

const PARENT_CHECK_MS = 100;

/** npm passes a signal only to the shell between it and us, which dies without passing it on. */
export function stopWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, PARENT_CHECK_MS).unref();
}

/**
 * Runs one of the watching commands. Their servers would keep the process alive after a failure.
 * @param {(commands: typeof import('../tooling/dev/commands')) => Promise<void>} start
 */
export function watchUntilStopped(start) {
  stopWithNpm();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
  main(async () => {
    await prepareTooling();
    await start(await import('../tooling/dev/commands'));
  }).then(() => process.exitCode && process.exit());
}

/**
 * Becomes the `workation` command, in this process, so that signals reach the server itself.
 * @param {string[]} args
 */
export async function becomeWorkation(args) {
  const command = path.join(root, 'cli/bin/workation.js');
  process.argv = [process.execPath, command, ...args];
  await import(pathToFileURL(command).href);
}
