import type { RouteDeclaration } from './manifest';

/** At the root, since a worker may only take a scope below its own folder. */
export const OFFLINE_WORKER_PATH = '/offline-worker.js';
export const OFFLINE_COPY_PATH = '/offline-copy.json';

/** What `OFFLINE_COPY_PATH?scope=` gives. Installed workers read it, so fields are only ever added. */
export interface OfflineCopy {
  html: string;
  /** The page's Content-Security-Policy. */
  policy: string;
  files: string[];
}

/** `/qrcode/` for `/qrcode/*`. Null unless the route is public, asks for it, and has a folder of its own. */
export function offlineScope({
  path,
  access,
  offline,
}: Pick<RouteDeclaration, 'path' | 'access' | 'offline'>): string | null {
  return (offline && access === 'public' && /^(\/[\w.~-]+)+\/(?=\*$)/.exec(path)?.[0]) || null;
}
