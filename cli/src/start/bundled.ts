import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { SetupError } from '@workation/api/platform';

/** This code runs bundled, from `cli/dist`. */
const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

const distOf = (name: string): string => path.join(PACKAGE_ROOT, name, 'dist');
const isBuilt = (dist: string): boolean => existsSync(path.join(dist, 'release.json'));

/** The builds that came with this copy, the shell's first. */
export function bundledBuilds(): string[] {
  const remotes = readdirSync(PACKAGE_ROOT).filter((name) => name.startsWith('mf-'));
  return ['shell', ...remotes].map(distOf).filter(isBuilt);
}

export function buildOf(remote: string): string {
  if (isBuilt(distOf(remote))) return distOf(remote);
  throw new SetupError(`There is no build of ${remote}: run "npm run build -w ${remote}" first.`);
}
