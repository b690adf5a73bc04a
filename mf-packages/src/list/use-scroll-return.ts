import { useEffect, useLayoutEffect } from 'react';

type Entry = { listScroll?: number } | null;

function markPlace(): void {
  history.replaceState({ ...(history.state as Entry), listScroll: scrollY }, '');
}

/**
 * The browser returns to a place only if the page is already that long, and a list that has to be
 * fetched again is not. So the history entry keeps the place until the cards are back.
 */
export function useScrollReturn(isComplete: boolean): void {
  useLayoutEffect(() => {
    const top = isComplete ? (history.state as Entry)?.listScroll : undefined;
    if (top) scrollTo({ top, behavior: 'instant' });
  }, [isComplete]);

  useEffect(() => {
    if (!isComplete) return;
    const listening = new AbortController();
    // Capturing comes before a link has left the entry. The keyboard clicks too.
    for (const type of ['click', 'pagehide']) {
      addEventListener(type, markPlace, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [isComplete]);
}
