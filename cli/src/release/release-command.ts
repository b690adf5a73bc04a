import { Command, InvalidArgumentError, Option } from 'commander';
import { deploy, publish } from './publish';
import { canary, list, local, preview, promote, prune, retire, rollback, token } from './rollout';

function seconds(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of seconds.');
}

export function releaseCommand(): Command {
  const release = new Command('release').description(
    'release the shell or a remote to a running site; the token is in RELEASE_TOKEN',
  );
  const localSite = `http://127.0.0.1:${process.env.PORT || 3000}`;
  const onSite = (usage: string, description: string): Command =>
    release
      .command(usage)
      .description(description)
      .addOption(new Option('--url <url>', 'the site').env('RELEASE_URL').default(localSite));

  onSite('publish <dist>', 'store a build as a new version; nothing goes live')
    .option('--version <version>', "its name; by default, taken from the build's content")
    .action(publish);
  onSite('promote <name> <version>', 'make a version live, if it passes the gate').action(promote);
  onSite(
    'canary <name> <version> <percent>',
    'give a version to a share of visitors; 0 stops',
  ).action(canary);
  onSite('rollback <name>', 'stop the canary, or else return to the previous version')
    .option('--from <version>', 'refuse unless this is the version that would be withdrawn')
    .action(rollback);
  onSite('retire <name>', 'take a remote off the site; its versions stay published').action(retire);
  onSite('deploy <dist>', 'publish and promote a build, unless it has been live before')
    .option('--wait <seconds>', 'wait this long for the site to be ready', seconds)
    .action(deploy);
  onSite(
    'list [name]',
    "show versions, what is live and error rates; with a name, its errors' stacks too",
  )
    .option('--json', 'print JSON')
    .action(list);
  onSite('check [dist]', "ask the gate about a build; with none, about this copy's API")
    .option('--api <file>', "check this OpenAPI document in place of this copy's API")
    .action(async (folder, options) => (await import('./check')).check(folder, options));
  onSite('preview <name> <version>', 'print a signed link that shows a version to one browser')
    .option('--path <path>', 'the page that it opens')
    .option('--hours <hours>', 'how long it works (default: 24)')
    .action(preview);
  onSite(
    'local <name> <origin>',
    'print a signed link that runs a remote from your machine in a demo site',
  )
    .option('--path <path>', 'the page that it opens')
    .option('--hours <hours>', 'how long it works (default: 24)')
    .action(local);
  onSite('prune [name]', 'delete the files of versions that are out of use')
    .option('--days <days>', 'spare those in use this recently (default: 14)')
    .option('--dry-run', 'only list them')
    .action(prune);
  onSite('token <name>', 'print a new token that releases only this name; the old one ends')
    .option('--revoke', 'end the token without issuing another')
    .action(token);

  release
    .command('openapi <file>')
    .description("write this copy's OpenAPI document over <file>, unless that would break a caller")
    .option('--accept-breaking', 'write it even so')
    .action(async (file, options) =>
      (await import('./openapi/update')).updateDocument(file, options),
    );

  return release;
}
