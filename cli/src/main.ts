import { SetupError } from '@workation/api/platform/setup-error';
import { Command } from 'commander';
import { startCommand } from './start/start-command';

const program = new Command('workation')
  .description('Runs and looks after the workation booking site')
  .addCommand(startCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
