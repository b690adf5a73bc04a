import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../scripts/workspace.js';

export type Mode = 'production' | 'development';

/** What the recipe needs to know about the shell or one remote. */
export interface App {
  folder: string;
  name: string;
  isShell: boolean;
  mode: Mode;
  workFolder: string;
  releaseFolder: string;
}

export function readJson<Value>(...parts: string[]): Value {
  return JSON.parse(readFileSync(path.join(...parts), 'utf8')) as Value;
}

export function describeApp(folder: string, mode: Mode): App {
  const name = path.basename(folder);
  const workFolder = path.join(root, '.cache', mode, name);
  return {
    ...{ folder, name, mode, workFolder },
    isShell: name === 'shell',
    // A development build never lands in dist, where it could be released by mistake.
    releaseFolder: path.join(mode === 'production' ? folder : workFolder, 'dist'),
  };
}
