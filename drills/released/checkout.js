import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { root } from '../../scripts/workspace.js';
import { run } from '../release/checkout.js';
import { newFolder } from '../support/daemon.js';

/** Format version 1. Everything that it stored or built must go on working. */
const RELEASED_COMMIT = 'f2206b6';

/** The released commit, with its own packages. `RELEASED_CHECKOUT` names a folder that has it. */
export async function buildReleased() {
  const folder = process.env.RELEASED_CHECKOUT ?? newFolder('released');
  if (!process.env.RELEASED_CHECKOUT) {
    await run('git', ['clone', '--quiet', '--no-checkout', root, folder], root);
    await run('git', ['checkout', '--quiet', RELEASED_COMMIT], folder);
  }
  await run('npm', ['run', 'build'], folder);
  return folder;
}

/**
 * Runs the released commit's own browser tests, on its own remotes, while its `workation` command
 * starts today's server and shell. Gives Playwright's report.
 */
export async function testUnderToday(released, remotes, filters) {
  const mixed = newFolder('mixed');
  const copy = (from, part) =>
    cpSync(path.join(from, part), path.join(mixed, part), { recursive: true });
  for (const part of ['package.json', 'cli/bin', 'cli/dist', 'shell/dist']) copy(root, part);
  for (const remote of remotes) copy(released, `${remote}/dist`);
  symlinkSync(path.join(root, 'node_modules'), path.join(mixed, 'node_modules'));

  const command = path.join(released, 'cli/bin/workation.js');
  const original = readFileSync(command);
  writeFileSync(command, `import '${pathToFileURL(path.join(mixed, 'cli/bin/workation.js'))}';`);
  return run('npx', ['playwright', 'test', '--project=site', ...filters], released)
    .catch(({ stdout, stderr }) => stdout + stderr)
    .then(stripVTControlCharacters)
    .finally(() => writeFileSync(command, original));
}
