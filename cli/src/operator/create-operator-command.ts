import { Command } from 'commander';
import type { OperatorOptions } from './run';

export function createOperatorCommand(): Command {
  return new Command('create-operator')
    .description('create an operator; the password is asked for, or read from standard input')
    .requiredOption('--email <address>', 'the address to log in with')
    .option('--name <name>', 'the name shown on the site', '운영자')
    .action(async (options: OperatorOptions) => (await import('./run')).runCreateOperator(options));
}
