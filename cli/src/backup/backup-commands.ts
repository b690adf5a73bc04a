import { Command } from 'commander';

export function backupCommand(): Command {
  return new Command('backup')
    .description('write the database and all files to one archive')
    .argument('[file]', 'where to write it (default: workation-<time>.tar.gz)')
    .action(async (file?: string) => (await import('./run')).runBackup(file));
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('load a backup into an empty database and the file store')
    .argument('<file>', 'an archive that "workation backup" wrote')
    .action(async (file: string) => (await import('./run')).runRestore(file));
}
