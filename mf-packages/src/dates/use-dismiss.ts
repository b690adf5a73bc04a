import { type RefObject, useEffect, useEffectEvent } from 'react';

/** Calls `dismiss` when a press or the focus lands outside `root` while it is open. */
export function useDismiss(
  root: RefObject<HTMLElement | null>,
  isOpen: boolean,
  dismiss: () => void,
): void {
  const onEvent = useEffectEvent(({ target }: Event) => {
    const element = root.current;
    if (!element || !(target instanceof Node) || element.contains(target)) return;
    dismiss();
  });
  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin']) {
      document.addEventListener(type, (event) => onEvent(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [isOpen]);
}
