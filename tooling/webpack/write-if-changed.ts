import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readIfPresent } from '../../scripts/workspace.js';

/** A generated file that is written again unchanged would still spoil webpack's cache. */
export function writeIfChanged(file: string, content: string): string {
  mkdirSync(path.dirname(file), { recursive: true });
  if (readIfPresent(file) !== content) writeFileSync(file, content);
  return file;
}
