import { isOutage } from '@workation/api/platform/outage';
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

/** One sentence where the cause is known, and otherwise the error with its stack. */
function explain(error: unknown): unknown {
  if (error instanceof SetupError) return error.message;
  if (!isOutage(error)) return error;
  return `${(error as Error).message}: check the database and the file store, then try again.`;
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(explain(error));
  process.exit(1);
}
