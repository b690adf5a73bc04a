import { ApiError } from './api-error';
import { readToken } from './token';

const BLOB_LIFETIME_MS = 60_000;

/** Downloads an `apiUrl`, and unlike a link can fail aloud. In-app browsers allow only the link. */
export async function saveFile(url: string, name: string): Promise<void> {
  const token = readToken();
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(url, { headers, credentials: 'include', redirect: 'error' });
  if (!response.ok) throw new ApiError(response.status, await response.text());
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFETIME_MS);
}
