import { useEffect, useRef } from 'react';

const DOUBLE_TAP_MS = 600;
const FINGER_PX = 56;

function cover({ clientX, clientY }: MouseEvent, forMs: number): void {
  const lid = document.createElement('div');
  lid.style.cssText = `position: fixed; z-index: 2500; touch-action: manipulation;
    left: ${clientX - FINGER_PX / 2}px; top: ${clientY - FINGER_PX / 2}px;
    width: ${FINGER_PX}px; height: ${FINGER_PX}px`;
  lid.onmousedown = (event) => event.preventDefault();
  document.body.append(lid);
  setTimeout(() => lid.remove(), forMs);
}

/**
 * For a press after which another control comes to lie under the finger. Calling the result covers
 * that one spot for the rest of a double tap; the keyboard and the rest of the page stay live.
 */
export function useTapGuard(): () => void {
  const lastClick = useRef<MouseEvent>(undefined);
  useEffect(() => {
    const note = (event: MouseEvent): void => void (lastClick.current = event);
    document.addEventListener('click', note, true);
    return () => document.removeEventListener('click', note, true);
  }, []);
  return () => {
    const click = lastClick.current;
    // A click made with the keyboard has a `detail` of 0.
    if (!click?.detail) return;
    const left = click.timeStamp + DOUBLE_TAP_MS - performance.now();
    if (left > 0) cover(click, Math.min(left, DOUBLE_TAP_MS));
  };
}
