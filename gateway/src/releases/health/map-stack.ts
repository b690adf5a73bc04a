import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping';
import type { Services } from '@workation/api/platform';
import { sourceMapOf } from '@workation/shared/release/manifest';
import { parseStack } from 'error-stack-parser-es/lite';
import { type StoredRelease, readReleaseFile } from '../stored-release';

const MAX_STACK_LENGTH = 4000;
const MAX_LINE_LENGTH = 300;
const MAX_FRAMES = 8;

export interface MappedStack {
  /** `file:line:column` in the source, innermost first. */
  frames: string[];
  /** The text of the release's scripts that the stack passes through. */
  code: string;
}

/** Only positions in the release's own files come out, so nothing that a browser sent is stored. */
export async function mapStack(
  services: Services,
  release: StoredRelease,
  stack = '',
): Promise<MappedStack> {
  const base = `/remotes/${release.name}/${release.version}/`;
  const lines = stack.slice(0, MAX_STACK_LENGTH).split('\n');
  const own = parseStack(lines.filter((line) => line.length <= MAX_LINE_LENGTH).join('\n'))
    .map(({ file = '', line = 0, col = 0 }) => ({ script: file.split(base)[1] ?? '', line, col }))
    .filter(({ script, line, col }) => release.files.has(script) && line >= 1 && col >= 1)
    .slice(0, MAX_FRAMES);

  const maps = new Map<string, TraceMap | null>();
  let code = '';
  for (const script of new Set(own.map((frame) => frame.script))) {
    const map = await readReleaseFile(services, release, sourceMapOf(script));
    maps.set(script, map ? new TraceMap(map) : null);
    code += (await readReleaseFile(services, release, script)) ?? '';
  }
  const frames = own.map(({ script, line, col }) => {
    const map = maps.get(script);
    // Browsers count columns from 1, and source maps from 0.
    const found = map && originalPositionFor(map, { line, column: col - 1 });
    return found?.source
      ? `${found.source}:${found.line}:${found.column + 1}`
      : `${script}:${line}:${col}`;
  });
  return { frames, code };
}
