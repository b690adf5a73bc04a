import { useHref, useLocation, useNavigate } from '@workation/shared/host';
import { useEffect, useEffectEvent, useRef } from 'react';

const RETRY_MS = 1000;

/**
 * Keeps these parameters in the address, without adding to the history, so that a reload, Back and
 * a login all return to them. An empty one is taken out, and the others are left alone.
 */
export function useKeptInAddress(kept: Record<string, string>): void {
  const { pathname, search } = useLocation();
  const routed = useHref({ pathname, search });
  const navigate = useNavigate();
  const written = useRef<string>(undefined);

  const write = useEffectEvent(() => {
    // The router trails the address by a render. After a move that was not made here, what is kept
    // may change once it has caught up.
    const address = location.pathname + location.search;
    if (address !== routed && address !== written.current) return;
    const params = new URLSearchParams(location.search);
    const before = String(params);
    for (const [name, value] of Object.entries(kept)) {
      if (value) params.set(name, value);
      else params.delete(name);
    }
    if (String(params) === before) return;
    void navigate({ search: String(params) }, { replace: true });
    written.current = location.pathname + location.search;
  });

  const content = JSON.stringify(kept);
  useEffect(() => {
    let retry: ReturnType<typeof setTimeout>;
    (function attempt(): void {
      try {
        write();
      } catch {
        // Safari throws after a hundred changes in quick succession, as from a key held down.
        retry = setTimeout(attempt, RETRY_MS);
      }
    })();
    return () => clearTimeout(retry);
  }, [content, search]);
}
