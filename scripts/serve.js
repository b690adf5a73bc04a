import { pathToFileURL } from 'node:url';
import path from 'node:path';
import { root } from './workspace.js';

/** Becomes the `workation` command, in this process, so that signals reach the server itself. */
export async function becomeWorkation(args) {
  const command = path.join(root, 'cli/bin/workation.js');
  process.argv = [process.execPath, command, ...args];
  await import(pathToFileURL(command));
}
