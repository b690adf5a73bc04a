import type { Boot } from '@workation/shared/release/boot';
import { FONT_COOKIE, FONT_STYLESHEET } from '@workation/shared/release/screens';

const FONT_AFTER_MS = 150;
const PREFETCH_AFTER_MS = 3000;
const YEAR_SECONDS = 31_536_000;

function whenLoaded(task: () => void): void {
  if (document.readyState === 'complete') task();
  else window.addEventListener('load', task);
}

function whenIdleAfter(delayMs: number, task: () => void): void {
  setTimeout(() => (window.requestIdleCallback ?? setTimeout)(task), delayMs);
}

/** A first visit shows system fonts first. Later pages get the cached font from the gateway. */
function loadFont({ shellVersion, locals }: Boot): void {
  const href = `${locals?.shell ?? `/remotes/shell/${shellVersion}`}/${FONT_STYLESHEET}`;
  if (document.querySelector(`link[href="${href}"]`)) return;
  document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href }));
  document.cookie = `${FONT_COOKIE}=${shellVersion}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** Fills the browser's cache with the members' pages of every remote, but runs none of them. */
async function prefetchRemotes(): Promise<void> {
  const { connection } = navigator as { connection?: { saveData: boolean } };
  if (connection?.saveData) return;
  const files = (await (await fetch('/prefetch.json')).json()) as Record<string, string[]>;
  // One queue for each release, so that one which hangs holds up no other.
  await Promise.allSettled(
    Object.values(files).map(async (urls) => {
      for (const url of urls) await (await fetch(url, { priority: 'low' })).blob();
    }),
  );
}

/** What can wait until the page responds. */
export function afterLive(boot: Boot): void {
  document.documentElement.dataset.live = 'true';
  performance.mark('workation:live');
  whenLoaded(() => {
    // A new font lays out all text again, which must not come between the data and its paint.
    whenIdleAfter(FONT_AFTER_MS, () => loadFont(boot));
    whenIdleAfter(PREFETCH_AFTER_MS, () => void prefetchRemotes().catch(() => undefined));
  });
}
