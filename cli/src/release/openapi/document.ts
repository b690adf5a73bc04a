import { readFile } from 'node:fs/promises';
import type { ApiDocument } from '@workation/gateway/api-shapes';
import { ReleaseError } from '../release-error';

export async function readDocument(file: string): Promise<ApiDocument> {
  const document = await readFile(file, 'utf8')
    .then((text) => JSON.parse(text) as Partial<ApiDocument> | null)
    .catch(() => null);
  if (document?.paths && typeof document.paths === 'object') return document as ApiDocument;
  throw new ReleaseError(`${file} is not an OpenAPI document in JSON.`);
}
