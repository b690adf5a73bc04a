import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { apps, root } from '../../scripts/workspace.js';
import { newFolder } from '../support/daemon.js';

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

/** What `npm run` and Playwright set for their own children, and would mislead another run of either. */
const INHERITED =
  /^(npm_(package|lifecycle|command|config_(local_prefix|workspace))|PW_|FORCE_COLOR|DEBUG_COLORS|TEST_(WORKER|PARALLEL))/;

/** The environment of a developer's own shell. */
export function shellEnvironment() {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
}

export async function run(command, args, cwd) {
  const env = shellEnvironment();
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: MAX_OUTPUT_BYTES }))
    .stdout;
}

/** The installed packages are shared, but the workspaces must resolve to the copy's own. */
function linkPackages(folder) {
  const installed = path.join(root, 'node_modules');
  const linked = path.join(folder, 'node_modules');
  mkdirSync(path.join(linked, '@workation'), { recursive: true });
  for (const name of readdirSync(installed)) {
    if (name !== '@workation' && !apps.includes(name))
      symlinkSync(path.join(installed, name), path.join(linked, name));
  }
  for (const name of readdirSync(path.join(installed, '@workation'))) {
    symlinkSync(path.join(folder, name), path.join(linked, '@workation', name));
  }
}

/** A team's own checkout, with nothing built unless it asks, in which a drill may change the source. */
export async function copyCheckout({ isBare = false, hasBuilds = false } = {}) {
  const folder = newFolder('checkout');
  const files = await run(
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    root,
  );
  for (const file of files
    .split('\0')
    .filter((name) => name && existsSync(path.join(root, name)))) {
    cpSync(path.join(root, file), path.join(folder, file));
  }
  if (!isBare) linkPackages(folder);
  for (const built of hasBuilds
    ? apps.flatMap((app) => [`${app}/dist`, `.cache/built-${app}`])
    : []) {
    cpSync(path.join(root, built), path.join(folder, built), { recursive: true });
  }

  const read = (file) => readFileSync(path.join(folder, file), 'utf8');
  function write(file, content) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), content);
  }
  return {
    folder,
    read,
    write,
    edit(file, from, to) {
      const edited = read(file).replace(from, to);
      if (edited === read(file)) throw new Error(`${file} no longer holds ${from}`);
      write(file, edited);
    },
    /** Builds one app as its team would, and gives its dist folder. */
    async build(name) {
      await run('npm', ['run', 'build', '-w', name], folder);
      return path.join(folder, name, 'dist');
    },
  };
}
