/** Inlined in the page's head, where it runs before any bundle has arrived. */
import { earlyKey, readToken, standInForBlockedStorage } from '@workation/shared/client';
import type { EarlyCall } from '@workation/shared/release/boot';
import { destinationAt, isEntryPath, withDestination } from '@workation/shared/rules/destination';

standInForBlockedStorage();

// The page's data travels at the same time as its code.
const origin = document.querySelector<HTMLMetaElement>('meta[name=api-origin]')?.content ?? '';
const token = readToken();
const headers: HeadersInit = token ? { Authorization: `Bearer ${token}` } : {};
const replies = new Map<string, Promise<Response>>();
for (const call of JSON.parse(document.getElementById('early-calls')!.textContent) as EarlyCall[]) {
  const path = earlyKey(call.path.replace('{query}', () => location.search.slice(1)));
  const reply = fetch(origin + path, { headers, credentials: 'include' });
  reply.catch(() => replies.delete(path));
  replies.set(path, reply);
}
window.workationEarlyReplies = replies;

// The style loader compares whole addresses, and only the browser is sure of the origin.
for (const style of document.querySelectorAll<HTMLElement>('style[data-href]')) {
  style.dataset.href = location.origin + style.dataset.href;
}

// A frame from the build was rendered without knowing this address.
document.addEventListener('click', ({ target }) => {
  if (document.documentElement.dataset.live) return;
  const link = (target as Element).closest('a');
  const path = link?.getAttribute('href') ?? '';
  if (link && isEntryPath(path)) link.href = withDestination(path, destinationAt(location));
});
