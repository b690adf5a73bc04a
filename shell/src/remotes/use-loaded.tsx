import { type ReactNode, useLayoutEffect, useReducer, useRef, useSyncExternalStore } from 'react';
import { CrashBoundary } from './crash-boundary';
import type { LoadState, RemoteLoader } from './remote-loader';

interface Loaded {
  status: LoadState['status'];
  /** What was loaded, or null until it is ready. */
  render(props?: object): ReactNode;
}

/** Whether the visitor has typed, chosen or pressed anything since `screen` last changed. */
function useTouched(screen: string): () => boolean {
  const touched = useRef<string>(undefined);
  useLayoutEffect(() => {
    touched.current = undefined;
    const listening = new AbortController();
    const note = ({ type, target }: Event): void => {
      if (type === 'input' || (target as Element).closest?.('main button'))
        touched.current = screen;
    };
    for (const type of ['input', 'click']) {
      document.addEventListener(type, note, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [screen]);
  return () => touched.current === screen;
}

/**
 * Follows a loader, and isolates what it loads. A crash on a screen that the visitor has not yet
 * touched moves on to the previous version; after that, the screen is never changed under them.
 */
export function useLoaded(loader: RemoteLoader, pathname: string): Loaded {
  const state = useSyncExternalStore(loader.subscribe, loader.getState, loader.getState);
  const wasTouched = useTouched(`${state.status === 'ready' && state.version} ${pathname}`);

  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    const before = loader.getState();
    const leave = loader.visit(pathname);
    // React subscribes only after painting, so an old error or the wrong version would flash.
    if (loader.getState() !== before) renderAgain();
    return leave;
  }, [loader, pathname]);

  return {
    status: state.status,
    render: (props) =>
      state.status === 'ready' && (
        <CrashBoundary
          key={state.version}
          onCrash={(error) => loader.crash(error, wasTouched() ? undefined : pathname)}
        >
          <state.routes.Routes {...props} />
        </CrashBoundary>
      ),
  };
}
