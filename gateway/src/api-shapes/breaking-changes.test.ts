import { z } from 'zod';
import { breakingChanges } from './breaking-changes';

const json = (schema, io) => ({ 'application/json': { schema: z.toJSONSchema(schema, { io }) } });
const documentOf = (operation) => ({ paths: { '/api/qna': { post: operation } } });
const sending = (shape) => ({ requestBody: { content: json(z.object(shape), 'input') } });
const replying = (shape) => ({ responses: { 200: { content: json(z.object(shape), 'output') } } });
const asking = (...parameters) => ({ parameters });
const changes = (before, after) =>
  breakingChanges(documentOf(before), documentOf(after)).map(({ change }) => change);

const text = z.string();
const page = { name: 'page', in: 'query', schema: { type: 'integer' } };
const rows = (shape) => ({ rows: z.array(z.object(shape)) });

// Each row's second form breaks callers of the first; going the other way breaks nobody.
test.each([
  ['body.title is now required', sending({ title: text.optional() }), sending({ title: text })],
  ['body.note is gone', sending({ note: text.optional() }), sending({})],
  [
    'body.title has a stricter maxLength',
    sending({ title: text.max(9) }),
    sending({ title: text.max(8) }),
  ],
  [
    'body.title has a stricter minLength',
    sending({ title: text }),
    sending({ title: text.min(1) }),
  ],
  [
    'body.title has a stricter pattern',
    sending({ title: text }),
    sending({ title: text.regex(/a/) }),
  ],
  [
    'body.id no longer accepts string',
    sending({ id: z.union([z.number(), text]) }),
    sending({ id: z.number() }),
  ],
  [
    'body.div no longer accepts "U"',
    sending({ div: z.enum(['I', 'U']) }),
    sending({ div: z.literal('I') }),
  ],
  ['body.div no longer accepts any value', sending({ div: text }), sending({ div: z.enum(['I']) })],
  ['reply.rows[].name is gone', replying(rows({ name: text })), replying(rows({}))],
  ['reply.name may now be null', replying({ name: text }), replying({ name: text.nullable() })],
  ['reply.name may now be absent', replying({ name: text }), replying({ name: text.optional() })],
  ['reply.price may now be number', replying({ price: z.int() }), replying({ price: z.number() })],
  [
    'reply.done may now be "?"',
    replying({ done: z.enum(['Y']) }),
    replying({ done: z.enum(['Y', '?']) }),
  ],
  [
    'reply.byDay.* may now be null',
    replying({ byDay: z.record(text, text) }),
    replying({ byDay: z.record(text, text.nullable()) }),
  ],
  [
    'reply.host.name is gone',
    replying({ host: z.object({ name: text }).nullable() }),
    replying({ host: z.object({}).nullable() }),
  ],
  ['query.page is now required', asking(page), asking({ ...page, required: true })],
  ['query.page is gone', asking(page), asking()],
  ['a login is now required', { security: [{}, { bearer: [] }] }, { security: [{ bearer: [] }] }],
  ['reply as application/json is gone', replying({}), { responses: { 200: {} } }],
])('%s', (change, before, after) => {
  expect(changes(before, after)).toEqual([change]);
  expect(changes(after, before)).toEqual([]);
});

test('a new field breaks callers only if they must send it', () => {
  expect(changes(sending({}), sending({ title: text }))).toEqual(['body.title is now required']);
  expect(changes({}, sending({ title: text }))).toEqual(['a body is now required']);
  expect(changes({}, sending({ title: text.optional() }))).toEqual([]);
});

test('removing an operation is a breaking change, and adding one is not', () => {
  expect(breakingChanges(documentOf({}), { paths: {} })).toEqual([
    { operation: 'POST /api/qna', change: 'the operation is gone' },
  ]);
  expect(breakingChanges({ paths: {} }, documentOf({}))).toEqual([]);
});
