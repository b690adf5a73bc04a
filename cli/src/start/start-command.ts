import { Command } from 'commander';
import type { StartOptions } from './start';

export function startCommand(): Command {
  return new Command('start')
    .description('serve the site; settings are environment variables (see docs/production.md)')
    .option('--no-bundled', 'do not install the shell and remotes that came with this copy')
    .option('--alone <remote>', 'serve one remote with no shell, in demo mode')
    .action(async (options: StartOptions) => (await import('./start')).start(options));
}
