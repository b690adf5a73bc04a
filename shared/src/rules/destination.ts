import { inSitePath } from './account';

/** A longer address would not fit in a social login's cookie. */
const MAX_DESTINATION_LENGTH = 2000;

const ENTRY_PATH = /^\/(login(\/success)?|join|verify|password\/(forgot|reset))\/?$/;

interface Address {
  pathname: string;
  search: string;
  hash: string;
}

/** A step on the way in, which hands a destination on instead of being one. */
export function isEntryPath(pathname: string): boolean {
  return ENTRY_PATH.test(pathname);
}

/** `next` as the server keeps it for after a login: a page of this site, else the home page. */
export function keptDestination(next: string | null | undefined): string {
  const path = inSitePath(next);
  return path.length > MAX_DESTINATION_LENGTH ? '/' : path;
}

/** Where a visitor who is at this address wants to be once logged in. */
export function destinationAt({ pathname, search, hash }: Address): string {
  return inSitePath(
    isEntryPath(pathname) ? new URLSearchParams(search).get('next') : pathname + search + hash,
  );
}

/** The address of a step on the way in, which has no query of its own, leading on to `next`. */
export function withDestination(step: string, next: string): string {
  return next === '/' ? step : `${step}?${new URLSearchParams({ next })}`;
}
