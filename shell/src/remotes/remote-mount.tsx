import { useLocation } from '@workation/shared/host';
import { ErrorState, Loading } from '@workation/shared/ui/states';
import { type ReactNode, useRef } from 'react';
import type { RemoteLoader } from './remote-loader';
import { useLoaded } from './use-loaded';

interface RemoteMountProps {
  loader: RemoteLoader;
  props?: object;
}

/** One remote's pages, or its own error. Whatever goes wrong inside stays inside. */
export function RemoteMount({ loader, props }: RemoteMountProps): ReactNode {
  const { pathname } = useLocation();
  const { status, render } = useLoaded(loader, pathname);

  // A second try reloads the page, which also picks up a release made since it was opened.
  const retriedAt = useRef<string>(undefined);
  const retry = (): void => {
    if (retriedAt.current === pathname) return location.reload();
    retriedAt.current = pathname;
    void loader.load(pathname);
  };

  if (status === 'ready') return render(props);
  if (status !== 'failed') return <Loading />;
  return (
    <ErrorState
      as="h1"
      title="화면을 불러오지 못했습니다"
      description="일시적인 문제일 수 있습니다. 다른 메뉴는 그대로 이용할 수 있습니다."
      onRetry={retry}
    />
  );
}
