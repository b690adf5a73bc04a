import type { Operation } from '@workation/shared/contracts/define';
import { idempotencyHeaders } from '@workation/shared/contracts/fields';
import { contracts } from '@workation/shared/contracts/operations';
import { z } from 'zod';

type JsonSchema = z.core.JSONSchema.JSONSchema;

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description: string };
  /** By path, then by lower-case method. */
  paths: Record<string, Record<string, object>>;
  components: object;
}

const PARAMETER_PLACES = { params: 'path', query: 'query', headers: 'header' } as const;
const FILE = { type: 'string', format: 'binary' };

const errorBody = z.object({
  errorCode: z.string(),
  message: z.string(),
  details: z.record(z.string(), z.unknown()).optional(),
});

function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const converted: JsonSchema = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override({ jsonSchema }) {
      // Replies gain fields over time, and "any safe integer" tells a reader nothing.
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.format) delete jsonSchema.pattern;
    },
  });
  delete converted.$schema;
  return converted;
}

function parametersOf(operation: Operation): object[] {
  const parts = { ...operation, ...(operation.once && { headers: idempotencyHeaders }) };
  return Object.entries(PARAMETER_PLACES).flatMap(([part, place]) => {
    const fields = parts[part as keyof typeof PARAMETER_PLACES];
    const { properties = {}, required = [] } = fields ? toJsonSchema(fields, 'input') : {};
    return Object.entries(properties).map(([name, schema]) => ({
      name,
      in: place,
      required: required.includes(name),
      schema,
    }));
  });
}

function requestBodyOf({ body, form, files }: Operation): object | undefined {
  if (body) {
    const content = { 'application/json': { schema: toJsonSchema(body, 'input') } };
    return { required: !body.safeParse({}).success, content };
  }
  if (!form && !files) return undefined;
  const schema = toJsonSchema(form ?? z.object({}), 'input');
  const uploads = files && {
    files: {
      type: 'array',
      items: FILE,
      maxItems: files.maxCount,
      description: `At most ${files.maxBytes} bytes each`,
    },
  };
  const properties = { ...schema.properties, ...uploads };
  return {
    required: true,
    content: { 'multipart/form-data': { schema: { ...schema, properties } } },
  };
}

function describe(operation: Operation, area: string): object {
  const { summary, access = 'member', rateLimit, reply } = operation;
  const notes = [
    typeof access !== 'string' && `Roles: ${access.join(', ')}.`,
    rateLimit && `At most ${rateLimit.max} calls in ${rateLimit.windowSeconds} s from one address.`,
  ];
  return {
    tags: [area],
    summary,
    description: notes.filter(Boolean).join(' ') || undefined,
    security: access === 'public' ? [{}, { bearer: [] }] : [{ bearer: [] }],
    parameters: parametersOf(operation),
    requestBody: requestBodyOf(operation),
    responses: {
      200:
        reply === 'raw'
          ? { description: 'A download or a redirect' }
          : {
              description: 'Success',
              content: { 'application/json': { schema: toJsonSchema(reply, 'output') } },
            },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

/** Describes the contracts. It needs no running server, and depends on no setting. */
export function openApiDocument(): OpenApiDocument {
  const paths: OpenApiDocument['paths'] = {};
  for (const [area, contract] of Object.entries(contracts)) {
    for (const [name, operation] of Object.entries<Operation>(contract)) {
      const [method = '', path = ''] = name.split(' ');
      paths[path] = { ...paths[path], [method.toLowerCase()]: describe(operation, area) };
    }
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Workation API',
      version: '1',
      description: 'Money is whole won. Stay dates are YYYY-MM-DD, and today is today in Seoul.',
    },
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      responses: {
        Refusal: {
          description: 'A stable code and a Korean message',
          headers: { Message: { description: 'The errorCode', schema: { type: 'string' } } },
          content: { 'application/json': { schema: toJsonSchema(errorBody, 'output') } },
        },
      },
    },
  };
}
