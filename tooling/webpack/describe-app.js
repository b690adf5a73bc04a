import { readFileSync } from 'node:fs';
import path from 'node:path';

export const readJson = (...parts) => JSON.parse(readFileSync(path.join(...parts), 'utf8'));

/** What the recipe needs to know about the shell or one remote. */
export function describeApp(root, folder, mode) {
  const name = path.basename(folder);
  const isShell = name === 'shell';
  const workFolder = path.join(root, '.cache', mode, name);
  return {
    root,
    folder,
    name,
    isShell,
    workFolder,
    isProduction: mode === 'production',
    // A development build never lands in dist, where it could be released by mistake.
    releaseFolder: path.join(mode === 'production' ? folder : workFolder, 'dist'),
    prerenders: isShell || readJson(folder, 'remote.json').routes.some((route) => route.prerender),
  };
}
