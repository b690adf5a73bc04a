import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { root } from '../../scripts/workspace.js';
import { run } from '../release/checkout.js';
import { newFolder } from '../support/daemon.js';

/** Format version 1. Everything that it stored or built must go on working. */
const RELEASED_COMMIT = 'f2206b6';

/**
 * Steps of the released tests that rely on a result since corrected, and are left out. 강원 has no
 * programme, so filtering it to subsidised packages now finds none.
 */
const OUTDATED_STEPS = {
  'e2e/member-journey.ts': "await press(page, '지원금 패키지만');",
  'mf-packages/journey.spec.ts':
    "await page.getByRole('button', { name: '지원금 패키지만' }).click();",
};

/** Rewrites a file, and gives the function that puts it back. */
function rewrite(file, change) {
  const original = readFileSync(file, 'utf8');
  writeFileSync(file, change(original));
  return () => writeFileSync(file, original);
}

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

  const command = 'cli/bin/workation.js';
  const undo = [
    rewrite(
      path.join(released, command),
      () => `import '${pathToFileURL(path.join(mixed, command))}';`,
    ),
    ...Object.entries(OUTDATED_STEPS).map(([file, step]) =>
      rewrite(path.join(released, file), (test) => test.replace(step, '')),
    ),
  ];
  return run('npx', ['playwright', 'test', '--project=site', ...filters], released)
    .catch(({ stdout, stderr }) => stdout + stderr)
    .then(stripVTControlCharacters)
    .finally(() => undo.forEach((putBack) => putBack()));
}
