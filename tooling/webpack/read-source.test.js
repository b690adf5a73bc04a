import { readSource } from './read-source';

const KNOWN = [
  'GET /api/qna',
  'POST /api/qna',
  'POST /api/b/{id}/approve',
  'POST /api/b/{id}/reject',
];
const read = (text) => readSource('page.tsx', text, KNOWN);

test.each([
  ["api('GET /api/qna')", ['GET /api/qna']],
  ['api("GET /api/qna"); api(`POST /api/qna`)', ['GET /api/qna', 'POST /api/qna']],
  ["const NAMES = { ask: 'POST /api/qna' } as const", ['POST /api/qna']],
  ['api(`POST /api/b/{id}/${action}`)', KNOWN.slice(2)],
  ['api(`${method} /api/qna`)', KNOWN.slice(0, 2)],
  ["// api('GET /api/qna')", []],
  ["type List = Reply<'GET /api/qna'>", []],
  ['const path = `${base}/qna`', []],
])('%s calls %j', (text, operations) => {
  expect(read(text).operations).toEqual(operations);
});

test('a page offers the slots that it renders', () => {
  expect(read('<div><Slot name="mf-a.b" props={{}} /><input name="c" /></div>').slots).toEqual([
    'mf-a.b',
  ]);
});
