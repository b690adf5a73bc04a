import { type ApiDocument, type ApiOperation, type Content, operationsOf } from './document';
import { type Direction, type Schema, misfits } from './schema-fit';

export interface BreakingChange {
  operation: string;
  change: string;
}

const PARAMETER_PLACES = ['path', 'query', 'header'];

function parametersIn(place: string, { parameters = [] }: ApiOperation): Schema {
  const here = parameters.filter((parameter) => parameter.in === place);
  return {
    properties: Object.fromEntries(here.map(({ name, schema = {} }) => [name, schema])),
    required: here.filter(({ required }) => required).map(({ name }) => name),
  };
}

function contentChanges(before: Content = {}, after: Content = {}, direction: Direction): string[] {
  const at = direction === 'request' ? 'body' : 'reply';
  return Object.entries(before).flatMap(([type, { schema: was = {} }]) => {
    if (!after[type]) return [`${at} as ${type} is gone`];
    const now = after[type].schema ?? {};
    return direction === 'request'
      ? misfits(was, now, at, direction)
      : misfits(now, was, at, direction);
  });
}

/** An empty requirement among the alternatives means that no login is needed. */
const needsLogin = ({ security = [] }: ApiOperation): boolean =>
  security.length > 0 && security.every((requirement) => Object.keys(requirement).length > 0);

const needsBody = ({ requestBody }: ApiOperation): boolean =>
  Object.values(requestBody?.content ?? {}).some(({ schema }) => schema?.required?.length);

export function operationChanges(before: ApiOperation, after: ApiOperation): string[] {
  return [
    ...(needsLogin(after) && !needsLogin(before) ? ['a login is now required'] : []),
    ...(needsBody(after) && !before.requestBody ? ['a body is now required'] : []),
    ...PARAMETER_PLACES.flatMap((place) =>
      misfits(parametersIn(place, before), parametersIn(place, after), place, 'request'),
    ),
    ...contentChanges(before.requestBody?.content, after.requestBody?.content, 'request'),
    ...contentChanges(before.responses?.[200]?.content, after.responses?.[200]?.content, 'reply'),
  ];
}

/** What could fail for a caller written against `before` once the server is `after`. */
export function breakingChanges(before: ApiDocument, after: ApiDocument): BreakingChange[] {
  const remaining = operationsOf(after);
  return [...operationsOf(before)].flatMap(([operation, was]) => {
    const now = remaining.get(operation);
    const changes = now ? operationChanges(was, now) : ['the operation is gone'];
    return [...new Set(changes)].map((change) => ({ operation, change }));
  });
}
