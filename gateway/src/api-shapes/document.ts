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

/** An operation without its prose, which may change and break nobody. */
export function shapeOf({
  security,
  parameters,
  requestBody,
  responses,
}: ApiOperation): ApiOperation {
  return {
    security,
    parameters,
    requestBody,
    responses: { 200: { content: responses?.[200]?.content } },
  };
}
