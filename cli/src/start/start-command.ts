import { setFlagsFromString } from 'node:v8';
import { Command, InvalidArgumentError } from 'commander';
import type { StartOptions } from './start';

/** Against 50, this saves about 17 MB, and costs up to a tenth of the throughput. */
const HEAP_GROWTH_PERCENT = 20;

function addLocal(text: string, earlier: StartOptions['local']): StartOptions['local'] {
  const [, name, origin] = /^([\w-]+)=(http:\/\/(?:127\.0\.0\.1|localhost):\d+)$/.exec(text) ?? [];
  if (name && origin) return { ...earlier, [name]: origin };
  throw new InvalidArgumentError(
    'Give a name and a loopback address: mf-qna=http://127.0.0.1:4000',
  );
}

export function startCommand(): Command {
  return new Command('start')
    .description('serve the site; settings are environment variables (see docs/production.md)')
    .option('--no-bundled', 'do not install the shell and remotes that came with this copy')
    .option('--alone <remote>', 'serve one remote with no shell, in demo mode')
    .option(
      '--local <name=origin>',
      'take an app from its development server, in demo mode',
      addLocal,
    )
    .action(async (options: StartOptions) => {
      // On a large machine V8 lets garbage grow to several times the live data before collecting.
      setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
      await (await import('./start')).start(options);
    });
}
