import { Command } from 'commander';
import { backupCommand, restoreCommand } from './backup';
import { createOperatorCommand } from './operator';
import { ReleaseError, releaseCommand } from './release';
import { startCommand } from './start';

const program = new Command('workation')
  .description('Runs and looks after the workation booking site')
  .addCommand(startCommand())
  .addCommand(createOperatorCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(releaseCommand());

/** One sentence where the cause is known, and otherwise the error with its stack. */
async function explain(error: unknown): Promise<unknown> {
  if (error instanceof ReleaseError) return error.message;
  const { SetupError, isOutage } = await import('@workation/api/platform');
  if (error instanceof SetupError) return error.message;
  if (!isOutage(error)) return error;
  return `${(error as Error).message}: check the database and the file store, then try again.`;
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(await explain(error));
  process.exit(1);
}
