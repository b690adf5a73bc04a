/**
 * The service worker of a route that declares `offline`. It keeps one anonymous copy of the page and
 * that copy's release files. It never handles an API call, and the network always gets the first try.
 */
import { OFFLINE_COPY_PATH, type OfflineCopy } from '@workation/shared/release/offline';

/** A weak signal hangs rather than fails, while the guest stands at the door. */
const PATIENCE_MS = 4000;
const SERVER_ERROR = 500;
const NOT_FOUND = 404;

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript's own types for a worker cannot be used beside those of the page. */
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'message' | 'fetch',
    listener: (event: WorkerEvent) => void,
  ): void;
};

/** It names the cache, and the page inside it. */
const { scope } = worker.registration;

async function retire(): Promise<void> {
  await caches.delete(scope);
  await worker.registration.unregister();
}

/** The old copy stays whole until the new one is. */
async function replaceCopy(): Promise<void> {
  const query = new URLSearchParams({ scope: new URL(scope).pathname });
  const response = await fetch(`${OFFLINE_COPY_PATH}?${query}`, { credentials: 'omit' });
  if (response.status === NOT_FOUND) return retire();
  if (!response.ok) return;

  const { html, policy, files } = (await response.json()) as OfflineCopy;
  const cache = await caches.open(scope);
  const wanted = files.map((file) => new URL(file, scope).href);
  const kept = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(wanted.filter((url) => !kept.includes(url)));
  const headers = { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': policy };
  await cache.put(scope, new Response(html, { headers }));
  await Promise.all(
    kept.filter((url) => url !== scope && !wanted.includes(url)).map((url) => cache.delete(url)),
  );
}

/** One at a time, or one release's tidying could take the other's files. */
const refresh = (): Promise<unknown> =>
  navigator.locks.request(scope, replaceCopy).catch(() => undefined);

const findKept = (url: string): Promise<Response | undefined> =>
  caches.match(url, { cacheName: scope, ignoreVary: true }).catch(() => undefined);

async function openPage(event: WorkerEvent): Promise<Response> {
  const live = fetch(event.request);
  event.waitUntil(live.then(refresh, () => undefined));
  const copy = await findKept(scope);
  if (!copy) return live;
  return Promise.race([
    live.then(
      (response) => (response.status >= SERVER_ERROR ? copy : response),
      () => copy,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy)),
  ]);
}

worker.addEventListener('install', (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener('message', (event) => event.waitUntil(refresh()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate') event.respondWith(openPage(event));
  // A release's files never change, and only the page says which release to use.
  else if (request.url.startsWith(`${location.origin}/remotes/`)) {
    event.respondWith(findKept(request.url).then((file) => file ?? fetch(request)));
  }
});
