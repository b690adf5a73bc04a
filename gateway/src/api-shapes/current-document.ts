import { openApiDocument } from '@workation/api/platform';
import type { ApiDocument } from './document';

export function currentDocument(): ApiDocument {
  return JSON.parse(JSON.stringify(openApiDocument())) as ApiDocument;
}
