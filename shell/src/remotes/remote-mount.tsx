import { useLocation } from '@workation/shared/host';
import { ErrorState, Loading } from '@workation/shared/ui/states';
import {
  Component,
  type ReactNode,
  useLayoutEffect,
  useReducer,
  useRef,
  useSyncExternalStore,
} from 'react';
import type { RemoteLoader } from './remote-loader';

interface BoundaryProps {
  onCrash(error: unknown): void;
  children: ReactNode;
}

class CrashBoundary extends Component<BoundaryProps, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onCrash(error);
  }

  override render(): ReactNode {
    return this.state.hasCrashed ? null : this.props.children;
  }
}

/** One remote's pages, or its own error. Whatever goes wrong inside stays inside. */
export function RemoteMount({ loader }: { loader: RemoteLoader }): ReactNode {
  const state = useSyncExternalStore(loader.subscribe, loader.getState);
  const { pathname } = useLocation();

  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    // The visit retries, but React subscribes only after painting: the old error would flash.
    if (loader.getState().status === 'failed') renderAgain();
    return loader.visit(pathname);
  }, [loader, pathname]);

  // A second try reloads the page, which also picks up a release made since it was opened.
  const retriedAt = useRef<string>(undefined);
  const retry = (): void => {
    if (retriedAt.current === pathname) return location.reload();
    retriedAt.current = pathname;
    void loader.load(pathname);
  };

  if (state.status === 'ready') {
    return (
      <CrashBoundary onCrash={loader.crash}>
        <state.routes.Routes />
      </CrashBoundary>
    );
  }
  if (state.status !== 'failed') return <Loading />;
  return (
    <ErrorState
      as="h1"
      title="화면을 불러오지 못했습니다"
      description="일시적인 문제일 수 있습니다. 다른 메뉴는 그대로 이용할 수 있습니다."
      onRetry={retry}
    />
  );
}
