/** What each deployable is built from, which decides both what to rebuild and what to deploy. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../scripts/workspace.js';

export const LOCK_FILE = 'package-lock.json';

export const RECIPE = ['webpack.shared.js', 'tooling/webpack', 'tooling/antd-catalogue.json'];

const COMMON = ['tsconfig.json', 'shared/package.json', 'shared/src'];

export const SERVER_INPUTS = [
  ...COMMON,
  ...['api', 'demo', 'gateway', 'cli'].map((name) => `${name}/src`),
  'tooling/server-bundle.ts',
];

export function appInputs(name: string): string[] {
  const own = ['src', 'scenarios.ts', 'remote.json', 'package.json', 'webpack.config.js'];
  return [...COMMON, ...RECIPE, ...own.map((file) => `${name}/${file}`)];
}

type Needs = Partial<
  Record<'dependencies' | 'devDependencies' | 'optionalDependencies' | 'peerDependencies', object>
>;

export interface Lock {
  packages: Record<string, Needs & { version?: string }>;
}

export function readLock(): Lock {
  return JSON.parse(readFileSync(path.join(root, LOCK_FILE), 'utf8')) as Lock;
}

/** Where Node would find a package from `folder`, as a key of the lock. */
function locate({ packages }: Lock, folder: string, name: string): string | undefined {
  const segments = folder.split('/').filter(Boolean);
  return Array.from({ length: segments.length + 1 }, (_, up) =>
    [...segments.slice(0, segments.length - up), 'node_modules', name].join('/'),
  ).find((key) => key in packages);
}

/** The installed packages that a workspace or the root can reach. Another team's are not among them. */
export function lockedFor(workspace: string, lock: Lock): string {
  const reached = new Set(['', workspace]);
  for (const folder of reached) {
    const { dependencies, devDependencies, optionalDependencies, peerDependencies } =
      lock.packages[folder] ?? {};
    const needs = {
      ...dependencies,
      ...devDependencies,
      ...optionalDependencies,
      ...peerDependencies,
    };
    for (const name of Object.keys(needs)) reached.add(locate(lock, folder, name) ?? '');
  }
  return [...reached]
    .map((key) => `${key}@${lock.packages[key]?.version}`)
    .sort()
    .join();
}
