import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../scripts/workspace.js';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

function onThisMachine(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return [
    ...process.env.PATH.split(path.delimiter),
    '/usr/sbin',
    ...versions.map((version) => path.join(DEBIAN_POSTGRES, version, 'bin')),
  ]
    .map((folder) => path.join(folder, name))
    .find(existsSync);
}

/** The program `name` of a conda-forge package, which is installed under `.cache` on first use. */
export function fromCondaForge(name, wanted) {
  const prefix = path.join(root, '.cache/programs', wanted.replace(/\W/g, '-'));
  const program = path.join(prefix, 'bin', name);
  if (existsSync(program)) return program;
  if (!onThisMachine('micromamba')) {
    throw new Error(`Install ${wanted}, or install micromamba so that it can be fetched.`);
  }
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, '-c', 'conda-forge', wanted];
  execFileSync('micromamba', args, { stdio: 'inherit' });
  return program;
}

/** For a program that conda-forge does not have. */
export function installedProgram(name) {
  const program = onThisMachine(name);
  if (!program) throw new Error(`Install ${name}: on Debian, "apt-get install ${name}".`);
  return program;
}

export function findProgram(name, packageName) {
  return onThisMachine(name) ?? fromCondaForge(name, packageName);
}
