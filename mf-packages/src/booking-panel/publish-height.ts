/** A `ref` that sets `--height`, by which a sticky panel taller than the screen keeps its button in view. */
export function publishHeight(panel: HTMLElement): () => void {
  const observer = new ResizeObserver(() =>
    panel.style.setProperty('--height', `${panel.offsetHeight}px`),
  );
  observer.observe(panel);
  return () => observer.disconnect();
}
