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
    const { signal } = listening;
    // Capturing comes before a link has left the entry. The keyboard clicks too.
    addEventListener('click', markPlace, { capture: true, signal });
    // A page that is being kept for Back has its place, and Chromium drops it if it touches the history.
    addEventListener('pagehide', ({ persisted }) => persisted || markPlace(), { signal });
    return () => listening.abort();
  }, [isComplete]);
}
