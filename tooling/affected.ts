import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { apps, root } from '../scripts/workspace.js';
import { LOCK_FILE, type Lock, appInputs, lockedFor, readLock } from './inputs';
import { describeApp } from './webpack/describe-app';
import { readDefinition } from './webpack/read-definition';

/** A change to these needs no test of the whole site. */
const TEAM_OR_PROSE =
  /^(mf-[^/]+\/|package-lock\.json$|\.github\/CODEOWNERS$|docker-compose\.yml$)|\.md$/;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

export interface Change {
  files: string[];
  before: Lock;
  after: Lock;
}

export function affectedBy({ files, before, after }: Change): { apps: string[]; site: boolean } {
  const code = files.filter((file) => !file.endsWith('.md'));
  const hasOtherPackages = (name: string): boolean =>
    lockedFor(name, before) !== lockedFor(name, after);
  const isAffected = (name: string): boolean =>
    hasOtherPackages(name) ||
    [name, ...appInputs(name)].some((input) =>
      code.some((file) => `${file}/`.startsWith(`${input}/`)),
    );
  return {
    apps: apps.filter(isAffected),
    site: hasOtherPackages('') || files.some((file) => !TEAM_OR_PROSE.test(file)),
  };
}

function changeSince(base: string): Change {
  const git = (...args: string[]): string =>
    execFileSync('git', args, { cwd: root, encoding: 'utf8', maxBuffer: MAX_OUTPUT_BYTES });
  const fork = git('merge-base', base, 'HEAD').trim();
  return {
    files: git('diff', '--name-only', '--no-renames', '-z', fork).split('\0').filter(Boolean),
    before: JSON.parse(git('show', `${fork}:${LOCK_FILE}`)) as Lock,
    after: readLock(),
  };
}

/** The shell first, and an extension after the slot that it stands in. */
async function inReleaseOrder(names: string[]): Promise<string[]> {
  const ordered = new Set<string>();
  const seen = new Set<string>();
  async function add(name: string): Promise<void> {
    if (!names.includes(name) || seen.has(name)) return;
    seen.add(name);
    const { declaration } = await readDefinition(describeApp(path.join(root, name), 'production'));
    for (const { slot } of declaration.extensions ?? []) await add(slot.replace(/\..*/, ''));
    ordered.add(name);
  }
  for (const name of names) await add(name);
  return [...ordered];
}

/** Prints the outputs of the workflow's plan, and hands them to it when it is the caller. */
export async function printAffected(base: string | undefined): Promise<void> {
  const affected = base ? affectedBy(changeSince(base)) : { apps, site: true };
  const matrix = (await inReleaseOrder(affected.apps)).map((name) => ({
    name,
    secret: `RELEASE_TOKEN_${name.toUpperCase().replaceAll('-', '_')}`,
  }));
  const outputs = `apps=${JSON.stringify(matrix)}\nsite=${affected.site}\n`;
  process.stdout.write(outputs);
  if (process.env.GITHUB_OUTPUT) appendFileSync(process.env.GITHUB_OUTPUT, outputs);
}
