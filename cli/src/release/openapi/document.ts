import { readFile } from 'node:fs/promises';
import { openApiDocument } from '@workation/api/platform';
import { ReleaseError } from '../release-error';
import type { Schema } from './schema-fit';

export type Content = Record<string, { schema?: Schema }>;

export interface ApiOperation {
  security?: object[];
  parameters?: { name: string; in: string; required?: boolean; schema?: Schema }[];
  requestBody?: { required?: boolean; content?: Content };
  responses?: Record<string, { content?: Content }>;
}

/** The parts of an OpenAPI document that a caller depends on. */
export interface ApiDocument {
  paths: Record<string, Record<string, ApiOperation>>;
}

export function currentDocument(): ApiDocument {
  return JSON.parse(JSON.stringify(openApiDocument())) as ApiDocument;
}

export async function readDocument(file: string): Promise<ApiDocument> {
  const document = await readFile(file, 'utf8')
    .then((text) => JSON.parse(text) as Partial<ApiDocument> | null)
    .catch(() => null);
  if (document?.paths && typeof document.paths === 'object') return document as ApiDocument;
  throw new ReleaseError(`${file} is not an OpenAPI document in JSON.`);
}

/** Each operation under the contract's name for it, such as `GET /api/qna/{id}`. */
export function operationsOf({ paths }: ApiDocument): Map<string, ApiOperation> {
  return new Map(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        `${method.toUpperCase()} ${path}`,
        operation,
      ]),
    ),
  );
}
