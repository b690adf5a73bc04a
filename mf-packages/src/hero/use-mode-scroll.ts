import { useNavigationType } from '@workation/shared/host';
import { useEffect, useEffectEvent } from 'react';
import { REDUCED_MOTION } from '../media/use-media-query';

export type Mode = 'home' | 'packages' | 'search';

const SCROLL_DELAY_MS = 1200;

/** Scrolls to the top once the hero has shrunk, unless the visitor scrolls first. */
function scrollAfterTransition(): () => void {
  const measure = () => ({ y: scrollY, height: document.documentElement.scrollHeight });
  const behavior = matchMedia(REDUCED_MOTION).matches ? 'auto' : 'smooth';
  const timer = setTimeout(() => scrollTo({ top: 0, behavior }), SCROLL_DELAY_MS);
  let last = measure();

  function onScroll(): void {
    const now = measure();
    // A shrinking page pulls the window up with it, which is not the visitor's doing.
    const isPulled = now.height !== last.height && now.y <= last.y;
    if (now.y !== last.y && !isPulled) clearTimeout(timer);
    last = now;
  }

  addEventListener('scroll', onScroll, { passive: true });
  return () => {
    clearTimeout(timer);
    removeEventListener('scroll', onScroll);
  };
}

/** Going back is left to the browser, which returns to where the visitor was. */
export function useModeScroll(mode: Mode): void {
  const navigationType: string = useNavigationType();
  const isGoingBack = useEffectEvent(() => navigationType === 'POP');
  useEffect(() => {
    if (isGoingBack()) return;
    if (mode === 'packages') return scrollAfterTransition();
    scrollTo(0, 0);
  }, [mode]);
}
