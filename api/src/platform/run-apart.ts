import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { constants, getPriority, setPriority } from 'node:os';
import { pathToFileURL } from 'node:url';

const MEMORY_CHECK_MS = 10;

/** Node's flag for a process that may read and write no file. */
export const WITHOUT_FILES = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

/** The work needed more time or memory than it may have. */
export class TooHeavy extends Error {}

/** The library threw, which it does for a damaged file. */
export class Unreadable extends Error {}

export interface Task<Library, Input, Output> {
  /** The package whose exports `work` is given. */
  library: string;
  /** Sent as source text, so it can use nothing but its arguments and Node's globals. */
  work: (library: Library, input: Input) => Promise<Output>;
  limits: {
    seconds: number;
    /** For JavaScript's objects, which V8 holds to it exactly. */
    heapMegabytes: number;
    /** For the whole process, checked whenever JavaScript is idle, as it is during native work. */
    megabytes: number;
  };
}

type Answer<Output> = { output: Output } | { failure: string };

const scriptFor = (libraryUrl: string, work: string, megabytes: number): string => `
  const end = () => process.kill(process.pid, 'SIGKILL');
  setInterval(() => process.memoryUsage.rss() > ${megabytes}e6 && end(), ${MEMORY_CHECK_MS});
  process.once('disconnect', end);
  process.once('message', (input) =>
    import(${JSON.stringify(libraryUrl)})
      .then((library) => (${work})(library, input))
      .then((output) => process.send({ output }), (error) => process.send({ failure: String(error) })));`;

/**
 * Runs heavy work on a user's file in a process of its own, at a low priority. Whatever the file
 * does to the library, requests go on being served, and all of the memory comes back.
 */
export function runApart<Library, Input, Output>(
  { library, work, limits }: Task<Library, Input, Output>,
  input: Input,
): Promise<Output> {
  const libraryUrl = pathToFileURL(createRequire(import.meta.url).resolve(library)).href;
  const flags = [`--max-old-space-size=${limits.heapMegabytes}`, '--max-semi-space-size=2'];
  const script = scriptFor(libraryUrl, String(work), limits.megabytes);
  const child = spawn(process.execPath, [...flags, '--eval', script], {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
    // None of the site's secrets.
    env: {},
    timeout: limits.seconds * 1000,
    killSignal: 'SIGKILL',
  });

  return new Promise((resolve, reject) => {
    let answer: Answer<Output> | undefined;
    child.once('error', reject);
    child.once('spawn', () => {
      setPriority(child.pid!, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
      // If it ends before it has read this, `close` says so.
      child.send(input as object, () => undefined);
    });
    child.once('message', (message) => {
      answer = message as Answer<Output>;
      child.kill('SIGKILL');
    });
    child.once('close', () => {
      if (!answer) reject(new TooHeavy(`${library} passed its limit on time or memory`));
      else if ('failure' in answer) reject(new Unreadable(answer.failure));
      else resolve(answer.output);
    });
  });
}
