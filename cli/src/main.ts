import { SetupError } from '@workation/api/platform/setup-error';
import { Command } from 'commander';
import { backupCommand, restoreCommand } from './backup/backup-commands';
import { createOperatorCommand } from './operator/create-operator-command';
import { releaseCommand } from './release/release-command';
import { startCommand } from './start/start-command';

const program = new Command('workation')
  .description('Runs and looks after the workation booking site')
  .addCommand(startCommand())
  .addCommand(createOperatorCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(releaseCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
