import { fileURLToPath } from 'node:url';
import { breakingChanges, currentDocument, operationsOf } from '@workation/gateway/api-shapes';
import { readDocument } from './document';

const COMMITTED = fileURLToPath(new URL('../../../../docs/openapi.json', import.meta.url));

test('the API breaks no caller of the committed OpenAPI document', async () => {
  expect(breakingChanges(await readDocument(COMMITTED), currentDocument())).toEqual([]);
});

// An addition that is not in the document could be taken away again unnoticed.
test('the document holds all that the API offers; "npm run openapi" updates it', async () => {
  expect(breakingChanges(currentDocument(), await readDocument(COMMITTED))).toEqual([]);
});

test('every operation is written out in full, since the comparison follows no reference', () => {
  for (const [name, operation] of operationsOf(currentDocument())) {
    const compared = JSON.stringify({ ...operation, responses: operation.responses[200] });
    expect([name, /"(\$ref|allOf)":/.test(compared)]).toEqual([name, false]);
  }
});
