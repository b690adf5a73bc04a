/** npm runs this for a pack and a git install, which need builds, and for an install here too. */
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { main, root, run } from './workspace.js';

const { npm_command: command, INIT_CWD = root } = process.env;
const isCalledFromCheckout = !path.relative(root, realpathSync(INIT_CWD)).startsWith('..');

if (['pack', 'publish'].includes(command) || !isCalledFromCheckout) {
  // `npm pack` prints the tarball's name on stdout, and callers read it.
  const stdio = ['ignore', process.stderr, process.stderr];
  main(() => run(process.execPath, ['scripts/build.js'], { stdio }));
}
