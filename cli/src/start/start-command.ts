import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import type { StartOptions } from './start';

const HEAP_GROWTH_PERCENT = 50;

export function startCommand(): Command {
  return new Command('start')
    .description('serve the site; settings are environment variables (see docs/production.md)')
    .option('--no-bundled', 'do not install the shell and remotes that came with this copy')
    .option('--alone <remote>', 'serve one remote with no shell, in demo mode')
    .action(async (options: StartOptions) => {
      // On a large machine V8 lets garbage grow to several times the live data before collecting.
      setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
      await (await import('./start')).start(options);
    });
}
