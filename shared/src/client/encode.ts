import type { RequestParts } from './types';

/** Every file input of the API has this name. */
const FILES_FIELD = 'files';

/** Name and value pairs, with a list repeated under its name and absent values left out. */
export function toPairs(fields: Record<string, unknown> = {}): [string, string][] {
  return Object.entries(fields).flatMap(([name, values]) =>
    [values]
      .flat()
      .filter((value) => value !== undefined && value !== null)
      .map((value): [string, string] => [name, String(value)]),
  );
}

export function encodePath(name: string, { params = {}, query }: RequestParts): string {
  const path = name
    .slice(name.indexOf(' ') + 1)
    .replace(/{(\w+)}/g, (_, key: string) => encodeURIComponent(String(params[key])));
  const search = new URLSearchParams(toPairs(query)).toString();
  return search ? `${path}?${search}` : path;
}

export function encodeBody({ body, form, files }: RequestParts): string | FormData | undefined {
  if (body !== undefined) return JSON.stringify(body);
  if (!form && !files) return undefined;
  const data = new FormData();
  for (const [name, value] of toPairs(form)) data.append(name, value);
  for (const file of files ?? []) data.append(FILES_FIELD, file);
  return data;
}
