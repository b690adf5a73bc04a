/** Inlined in the page's head, where it runs before any bundle has arrived. */
import { readToken } from '@workation/shared/client';

const meta = (name: string): string =>
  document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content ?? '';

// The page's data travels at the same time as its code.
const token = readToken();
const replies = new Map<string, Promise<Response>>();
for (const path of meta('early-data').split(' ').filter(Boolean)) {
  const headers: HeadersInit = token ? { Authorization: `Bearer ${token}` } : {};
  const reply = fetch(meta('api-origin') + path, { headers, credentials: 'include' });
  reply.catch(() => replies.delete(path));
  replies.set(path, reply);
}
window.workationEarlyReplies = replies;

// The style loader compares whole addresses, and only the browser is sure of the origin.
for (const style of document.querySelectorAll<HTMLElement>('style[data-href]')) {
  style.dataset.href = location.origin + style.dataset.href;
}

// Links work by themselves. A press on anything else is kept for when the page is live.
document.addEventListener('click', (event) => {
  const control = (event.target as Element).closest<HTMLElement>('button, input');
  if (!control || document.documentElement.dataset.live) return;
  event.preventDefault();
  window.workationEarlyTap = control;
});
document.addEventListener('submit', (event) => {
  if (!document.documentElement.dataset.live) event.preventDefault();
});
