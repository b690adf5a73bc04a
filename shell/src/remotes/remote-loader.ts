import type { RemoteRoutes } from '@workation/shared/remote/define-routes';

/** A version that is silent this long gets company from the previous one. */
const FALLBACK_AFTER_MS = 4000;
/** The visitor is told after this long, though a late arrival still shows. */
const GIVE_UP_AFTER_MS = 8000;

export interface Source {
  version: string;
  fetch(): Promise<RemoteRoutes>;
  /** True for a page that this version does not have. */
  lacks?(pathname: string): boolean;
}

export type LoadState =
  | { status: 'idle' | 'loading' | 'failed' }
  | { status: 'ready'; version: string; routes: RemoteRoutes };

export type ReportFault = (version: string, kind: 'load' | 'crash', error: unknown) => void;

/** The loading of one remote's pages, or of one extension, as a store that React can watch. */
export interface RemoteLoader {
  name: string;
  getState(): LoadState;
  subscribe(listener: () => void): () => void;
  /** Starts afresh. Resolves when the remote is ready to render `pathname`, or has failed. */
  load(pathname: string): Promise<void>;
  /** Gets the remote ready for a page that the visitor has come to. Call the result on leaving. */
  visit(pathname: string): () => void;
  /**
   * Gives up the loaded version, which threw while rendering or could not fetch a page. With
   * `fallBackAt`, the previous version is tried at that path.
   */
  crash(error: unknown, fallBackAt?: string): void;
}

const isChunkError = (error: unknown): boolean => /Loading (CSS )?chunk/.test(String(error));

/** `sources` are the live version and then its fallback, if any. */
export function createRemoteLoader(
  name: string,
  sources: readonly Source[],
  report: ReportFault,
): RemoteLoader {
  const listeners = new Set<() => void>();
  let state: LoadState = { status: 'idle' };
  let latestLoad = 0;

  function setState(next: LoadState): void {
    state = next;
    for (const listener of listeners) listener();
  }

  const sourcesFor = (pathname: string): Source[] =>
    sources.filter((source) => !source.lacks?.(pathname));

  function load(pathname: string, waitedMs = 0, choices = sourcesFor(pathname)): Promise<void> {
    const thisLoad = ++latestLoad;
    setState({ status: 'loading' });
    return new Promise((resolve) => {
      const isOpen = (): boolean => thisLoad === latestLoad && state.status !== 'ready';
      const settle = (outcome: LoadState): void => {
        if (isOpen()) setState(outcome);
        resolve();
      };
      let failures = 0;

      function attempt(index: number): void {
        const source = choices[index];
        if (!source) return;
        let hasMovedOn = false;
        const moveOn = (error: unknown): void => {
          if (hasMovedOn || !isOpen()) return;
          hasMovedOn = true;
          report(source.version, 'load', error);
          attempt(index + 1);
        };
        const patienceMs = FALLBACK_AFTER_MS - (index === 0 ? waitedMs : 0);
        setTimeout(() => moveOn(new Error('No answer in time')), patienceMs);
        source
          .fetch()
          .then(async (routes) => {
            await routes.preload(pathname);
            settle({ status: 'ready', version: source.version, routes });
          })
          .catch((error: unknown) => {
            moveOn(error);
            if (++failures === choices.length) settle({ status: 'failed' });
          });
      }

      attempt(0);
      setTimeout(() => settle({ status: 'failed' }), GIVE_UP_AFTER_MS - waitedMs);
    });
  }

  function visit(pathname: string): () => void {
    const choices = sourcesFor(pathname);
    const loaded = state.status === 'ready' && state.version;
    const isUsable =
      state.status === 'loading' || choices.some(({ version }) => version === loaded);
    if (!isUsable) void load(pathname);
    if (state.status !== 'ready') return () => undefined;

    // A loaded remote still fetches each page's code, which can hang or fail as its entry can.
    let isWaiting = true;
    const stop = (): void => void (isWaiting = false);
    setTimeout(() => isWaiting && load(pathname, FALLBACK_AFTER_MS), FALLBACK_AFTER_MS);
    state.routes.preload(pathname).then(stop, () => {
      if (isWaiting && choices.length > 1) void load(pathname);
      stop();
    });
    return stop;
  }

  return {
    name,
    load: (pathname) => load(pathname),
    visit,
    getState: () => state,
    crash(error, fallBackAt) {
      if (state.status !== 'ready') return;
      const { version } = state;
      report(version, isChunkError(error) ? 'load' : 'crash', error);
      latestLoad += 1;
      const choices = fallBackAt === undefined ? [] : sourcesFor(fallBackAt);
      const older = choices.slice(choices.findIndex((source) => source.version === version) + 1);
      // After this render's own visit, which would otherwise take the failure as old and retry.
      void Promise.resolve().then(() =>
        fallBackAt && older.length > 0
          ? load(fallBackAt, 0, older)
          : setState({ status: 'failed' }),
      );
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
