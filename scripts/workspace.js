// @ts-check
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '..');

export const remotes = readdirSync(root).filter(
  (name) => name.startsWith('mf-') && existsSync(path.join(root, name, 'src/routes.tsx')),
);

export const apps = ['shell', ...remotes];

/**
 * Runs a command in the workspace's root, and rejects unless it succeeds.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    const shell = process.platform === 'win32' && command !== process.execPath;
    spawn(command, args, { cwd: root, stdio: 'inherit', shell, ...options })
      .on('error', reject)
      .on('exit', (code) =>
        code === 0 ? resolve() : reject(new Error(`${[command, ...args].join(' ')} failed.`)),
      );
  });
}

/**
 * Ends the script with the failure's message rather than a stack.
 * @param {() => Promise<unknown>} task
 */
export function main(task) {
  return task().catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}

/** @type {(relative: string) => string[]} */
function filesUnder(relative) {
  const full = path.join(root, relative);
  if (!existsSync(full)) return [];
  if (!statSync(full).isDirectory()) return [relative];
  return readdirSync(full)
    .sort()
    .flatMap((name) => filesUnder(path.join(relative, name)));
}

/**
 * A hash of these files and folders, leaving out tests.
 * @param {string[]} inputs
 */
export function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) {
    if (/\.(test|spec|fixture)\./.test(file)) continue;
    hash.update(file).update(readFileSync(path.join(root, file)));
  }
  return hash.digest('hex');
}

/** @param {string} file */
export function readIfPresent(file) {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

/** Installs the locked packages, unless that has been done since the lock last changed. */
export async function ensureInstalled() {
  const stamp = path.join(root, 'node_modules/.workation-installed');
  const wanted = fingerprint(['package-lock.json']);
  if (readIfPresent(stamp) === wanted) return;
  // `npm install` keeps what is already right, and follows the lock as `npm ci` does.
  const command = existsSync(path.dirname(stamp)) ? ['install', '--no-save'] : ['ci'];
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  // An npm that is running this script passes down its own scope, which must not narrow or move ours.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(workspace|global$|location|dry_run)/i.test(name),
    ),
  );
  await run('npm', [...command, ...flags], { env });
  writeFileSync(stamp, wanted);
}

/** Installs the packages if need be. Only after this can a script import the typed tooling. */
export async function prepareTooling() {
  await ensureInstalled();
  await import('./typescript.js');
}
