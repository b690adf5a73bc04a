declare global {
  interface Window {
    /** GET requests that the page began before any bundle had loaded, by `earlyKey`. */
    workationEarlyReplies?: Map<string, Promise<Response>>;
  }
}

/** A reply that the page has not asked for by then may be out of date. */
const FRESH_MS = 15_000;

/** The same for two paths that differ only in the order or spelling of their query. */
export function earlyKey(path: string): string {
  const url = new URL(path, location.origin);
  url.searchParams.sort();
  return url.pathname + url.search;
}

/** Each early reply answers one call; later ones ask the server. */
export function takeEarlyReply(path: string): Promise<Response> | undefined {
  const key = earlyKey(path);
  const reply = window.workationEarlyReplies?.get(key);
  window.workationEarlyReplies?.delete(key);
  return performance.now() < FRESH_MS ? reply : undefined;
}
