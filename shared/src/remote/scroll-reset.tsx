import { useLocation, useNavigationType } from '@workation/shared/host';
import { useEffectEvent, useLayoutEffect } from 'react';

/** A new page starts at its top. Going back, or to an anchor, is left to the browser. */
export function useScrollReset(keyAt: (pathname: string) => unknown): void {
  const { pathname, hash } = useLocation();
  const navigationType: string = useNavigationType();
  const reset = useEffectEvent(() => {
    if (navigationType !== 'POP' && !hash) window.scrollTo(0, 0);
  });
  const key = keyAt(pathname);
  useLayoutEffect(() => reset(), [key]);
}
