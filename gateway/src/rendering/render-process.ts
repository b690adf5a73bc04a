import { type ChildProcess, spawn } from 'node:child_process';
import { WITHOUT_FILES } from '@workation/api/platform';
import type {
  RemoteRenderer,
  RenderOrder,
  RenderOutcome,
  ShellRenderer,
} from '@workation/shared/release/rendering';

export interface Script {
  /** For stack traces. */
  name: string;
  code: string;
}

export interface Scripts {
  shell: Script;
  remote: Script;
}

export interface MemoryLimits {
  /** For each thread's objects, which V8 holds to it exactly. */
  heapMegabytes: number;
  /** For the whole process, which also catches buffers. */
  megabytes: number;
}

export type Answer = { outcome: RenderOutcome } | { failure: string };

/** Each names the thread that it is for or from. */
export type Command = { thread: number } & (
  { start: Scripts } | { order: RenderOrder } | { stop: true }
);
export type Report = ({ thread: number } & (Answer | { ended: string })) | { tooLarge: true };

/** A thread's whole program. It travels as text, so it may use nothing from outside itself. */
function threadProgram(): void {
  const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads');
  const { compileFunction } = process.getBuiltinModule('node:vm');
  Reflect.deleteProperty(globalThis, 'fetch');

  function load({ name, code }: Script, modules: Record<string, unknown>): unknown {
    const module = { exports: {} };
    const run = compileFunction(code, ['module', 'exports', 'require'], { filename: name });
    run(module, module.exports, (id: string) => modules[id]);
    return module.exports;
  }
  const scripts = workerData as Scripts;
  const shell = load(scripts.shell, {}) as ShellRenderer;
  const remote = load(scripts.remote, shell.modules) as RemoteRenderer;

  parentPort?.on('message', async (order: RenderOrder) => {
    try {
      parentPort.postMessage({ outcome: await remote.render(order, shell.draw) });
    } catch (error) {
      parentPort.postMessage({ failure: String((error as Error | null)?.stack ?? error) });
    }
  });
}

/** The same for the process. It runs no release's code itself, so it can always stop a thread. */
function processProgram(threadSource: string, limits: MemoryLimits): void {
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const threads = new Map<number, InstanceType<typeof Worker>>();
  const tell = (report: Report): unknown => process.connected && process.send?.(report);
  const resourceLimits = {
    maxOldGenerationSizeMb: limits.heapMegabytes,
    maxYoungGenerationSizeMb: 6,
  };

  function start(thread: number, workerData: Scripts): void {
    const worker = new Worker(threadSource, { eval: true, workerData, resourceLimits });
    let ended = 'It exited';
    threads.set(thread, worker);
    worker.on('message', (answer: Answer) => tell({ ...answer, thread }));
    worker.on('error', (error) => (ended = String(error)));
    worker.on('exit', () => threads.delete(thread) && tell({ thread, ended }));
  }

  process.on('message', (command: Command) => {
    if ('start' in command) start(command.thread, command.start);
    else if ('order' in command) threads.get(command.thread)?.postMessage(command.order);
    else void threads.get(command.thread)?.terminate();
  });
  process.once('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  setInterval(
    () => process.memoryUsage.rss() > limits.megabytes * 1e6 && tell({ tooLarge: true }),
    25,
  );
}

/** A quarter less memory under load, for a seventh fewer pages a second. */
const FRUGAL = ['--optimize-for-size', '--v8-pool-size=1'];

/**
 * Releases are the teams' code, so they render in a process with no environment and no files. Each
 * has a thread there, which costs a fraction of a process. Like the release tokens, this guards
 * against mistakes, not against a hostile team.
 */
export function spawnRenderProcess(limits: MemoryLimits): ChildProcess {
  const input = [`(${threadProgram})()`, limits].map((value) => JSON.stringify(value)).join();
  const flags = [
    WITHOUT_FILES,
    ...FRUGAL,
    '--allow-worker',
    '--eval',
    `(${processProgram})(${input})`,
  ];
  return spawn(process.execPath, flags, { env: {}, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
}
