import { inStorage } from '../forms/use-draft';

const keyOf = (path: string): string => `list:${path}`;

export function rememberList(path: string, search: string): void {
  inStorage((storage) => storage.setItem(keyOf(path), search));
}

/** The address of the list at `path`, with the filters and the page that this tab last showed. */
export function listAddress(path: string): string {
  return path + (inStorage((storage) => storage.getItem(keyOf(path))) ?? '');
}
