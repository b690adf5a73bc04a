const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;

type Bound = (typeof LOWER_BOUNDS)[number] | (typeof UPPER_BOUNDS)[number];

export interface Schema extends Partial<Record<Bound, number>> {
  type?: string | string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
  const?: unknown;
  pattern?: string;
  format?: string;
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
}

/** An old caller writes a request for the new server, and reads the new server's reply. */
export type Direction = 'request' | 'reply';

function alternatives(schema: Schema): Schema[] {
  const listed = schema.anyOf ?? schema.oneOf;
  if (listed) return listed.flatMap(alternatives);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

const valuesOf = (schema: Schema): unknown[] | undefined =>
  'const' in schema ? [schema.const] : schema.enum;

const takesTypeOf = (reader: Schema, written: Schema): boolean =>
  !reader.type ||
  reader.type === written.type ||
  (reader.type === 'number' && written.type === 'integer');

function valueMisfits(written: Schema, reader: Schema, at: string, direction: Direction): string[] {
  const known = valuesOf(reader);
  const strangers = known && (valuesOf(written)?.filter((value) => !known.includes(value)) ?? null);
  if (strangers === undefined || strangers?.length === 0) return [];
  const values = strangers?.map((value) => JSON.stringify(value)).join(', ') ?? 'any value';
  return [`${at} ${direction === 'request' ? 'no longer accepts' : 'may now be'} ${values}`];
}

/** Limits bind only what is sent: no caller depends on a reply staying short. */
function limitMisfits(before: Schema, after: Schema, at: string): string[] {
  return [
    ...LOWER_BOUNDS.filter((bound) => (after[bound] ?? -Infinity) > (before[bound] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((bound) => (after[bound] ?? Infinity) < (before[bound] ?? Infinity)),
    ...(['pattern', 'format'] as const).filter(
      (rule) => after[rule] && after[rule] !== before[rule],
    ),
  ].map((rule) => `${at} has a stricter ${rule}`);
}

function fieldMisfits(written: Schema, reader: Schema, at: string, direction: Direction): string[] {
  const isRequest = direction === 'request';
  const [before, after] = isRequest ? [written, reader] : [reader, written];
  const names = new Set(Object.keys({ ...before.properties, ...after.properties }));
  return [...names].flatMap((name) => {
    const field = `${at}.${name}`;
    if (!after.properties?.[name]) return [`${field} is gone`];
    if (reader.required?.includes(name) && !written.required?.includes(name)) {
      return [`${field} ${isRequest ? 'is now required' : 'may now be absent'}`];
    }
    return partMisfits(written.properties?.[name], reader.properties?.[name], field, direction);
  });
}

function partMisfits(
  written: unknown,
  reader: unknown,
  at: string,
  direction: Direction,
): string[] {
  const isSchema = (part: unknown): part is Schema => typeof part === 'object' && part !== null;
  return isSchema(written) && isSchema(reader) ? misfits(written, reader, at, direction) : [];
}

/** Each way in which a value that one side may write could fail the side that reads it. */
export function misfits(
  writer: Schema,
  readers: Schema,
  at: string,
  direction: Direction,
): string[] {
  return alternatives(writer).flatMap((written) => {
    const attempts = alternatives(readers)
      .filter((reader) => takesTypeOf(reader, written))
      .map((reader) => [
        ...valueMisfits(written, reader, at, direction),
        ...(direction === 'request' ? limitMisfits(written, reader, at) : []),
        ...fieldMisfits(written, reader, at, direction),
        ...partMisfits(written.items, reader.items, `${at}[]`, direction),
        ...partMisfits(
          written.additionalProperties,
          reader.additionalProperties,
          `${at}.*`,
          direction,
        ),
      ]);
    const verb = direction === 'request' ? 'no longer accepts' : 'may now be';
    const [closest] = attempts.sort((a, b) => a.length - b.length);
    return closest ?? [`${at} ${verb} ${String(written.type ?? 'any type')}`];
  });
}
