import { startTestServer } from '../../testing/test-server';
import { NOTICE } from '../support.fixture';

let server, operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR');
});
afterAll(() => server.stop());

const write = (body) => operator.ok('POST /api/console/notices', { body: { ...NOTICE, ...body } });
const read = ({ id }) => server.anonymous.call('GET /api/notice/{id}', { params: { id } });
const found = async (q) =>
  (await server.anonymous.ok('GET /api/notice', { query: { q } })).content.map(({ id }) => id);

test('pinned notices come first, then the newest, and rewording moves nothing', async () => {
  const pinned = await write({ title: '순서', pinned: true });
  const older = await write({ title: '순서' });
  const newer = await write({ content: '순서' });
  const body = { ...NOTICE, title: '고친 순서' };
  await operator.ok('PUT /api/console/notices/{id}', { params: { id: older.id }, body });

  expect(await found('순서')).toEqual([pinned.id, newer.id, older.id]);
});

test('visitors see a notice only between its publishing and its deletion', async () => {
  const draft = await write({ title: '초안', published: false });
  const params = { id: draft.id };
  expect([(await read(draft)).status, await found('초안')]).toEqual([404, []]);

  await operator.ok('PUT /api/console/notices/{id}', { params, body: NOTICE });
  expect((await read(draft)).body).toMatchObject(NOTICE);

  await operator.ok('DELETE /api/console/notices/{id}', { params });
  expect((await read(draft)).body.errorCode).toBe('BOARD-0002');
});

test('a notice needs a title', async () => {
  await expect(write({ title: ' ' })).rejects.toThrow('BOARD-0001');
});
