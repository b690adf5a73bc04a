import type { Services } from '@workation/api/platform';
import type { RenderOrder, RenderOutcome } from '@workation/shared/release/rendering';
import { BASE_SLOT } from '@workation/shared/release/screens';
import { Mutex } from 'async-mutex';
import { type Release, readServedFile } from '../releases';
import type { Script } from './render-process';
import { type RenderThread, createRenderThreads } from './render-threads';

export const RENDER_LIMITS = {
  /** How long a visitor waits, before the page is left to the browser. */
  patienceMs: 2000,
  /** Far longer, so that a busy machine is not taken for a loop. */
  timeMs: 8000,
  heapMegabytes: 64,
  megabytes: 300,
  /** How long releases that ended their thread are not tried again. */
  restMs: 60_000,
  idleMs: 300_000,
  /** Orders that may wait for one thread. */
  waiting: 32,
  threads: 6,
};

export type RenderLimits = typeof RENDER_LIMITS;

export interface Renderers {
  /** Undefined while these releases rest or have too much to do, or once `signal` has aborted. */
  run(
    shell: Release,
    remote: Release,
    order: RenderOrder,
    signal: AbortSignal,
  ): Promise<RenderOutcome | undefined>;
  close(): void;
}

/** One remote's version inside one version of the shell. */
interface Pair {
  turns: Mutex;
  waiting: number;
  thread?: RenderThread;
  restsUntil: number;
  idle: NodeJS.Timeout;
}

/** Gives each pair of releases its own thread and its own queue, so that its trouble stays its own. */
export function createRenderers(services: Services, limits: RenderLimits): Renderers {
  const threads = createRenderThreads(limits);
  const pairs = new Map<string, Pair>();

  async function scriptOf(release: Release): Promise<Script> {
    const file = release.manifest.renderer ?? '';
    const code = await readServedFile(services, release, file);
    if (code === null) throw new Error(`${release.base + file} is missing`);
    return { name: release.base + file, code: code.replaceAll(BASE_SLOT, release.base) };
  }

  function forget(key: string): void {
    const pair = pairs.get(key);
    pairs.delete(key);
    clearTimeout(pair?.idle);
    void pair?.turns.runExclusive(() => pair.thread?.stop());
  }

  function pairFor(key: string): Pair {
    const pair = pairs.get(key) ?? {
      ...{ turns: new Mutex(), waiting: 0, restsUntil: 0 },
      idle: setTimeout(() => forget(key), limits.idleMs).unref(),
    };
    pair.idle.refresh();
    // A Map keeps insertion order, so the first key is the one unused for longest.
    pairs.delete(key);
    pairs.set(key, pair);
    const [oldest = ''] = pairs.keys();
    if (pairs.size > limits.threads) forget(oldest);
    return pair;
  }

  async function start(pair: Pair, shell: Release, remote: Release): Promise<RenderThread> {
    const scripts = { shell: await scriptOf(shell), remote: await scriptOf(remote) };
    return threads.start(scripts, (fault) => {
      pair.thread = undefined;
      if (fault) pair.restsUntil = performance.now() + limits.restMs;
    });
  }

  return {
    async run(shell, remote, order, signal) {
      const pair = pairFor(shell.base + remote.base);
      if (pair.waiting >= limits.waiting) return undefined;
      pair.waiting += 1;
      return pair.turns.runExclusive(async () => {
        pair.waiting -= 1;
        if (signal.aborted || performance.now() < pair.restsUntil) return undefined;
        pair.thread ??= await start(pair, shell, remote);
        return pair.thread.run(order);
      });
    },
    close() {
      for (const key of [...pairs.keys()]) forget(key);
      threads.close();
    },
  };
}
