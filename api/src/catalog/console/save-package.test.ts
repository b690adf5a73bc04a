import { startTestServer } from '../../testing/test-server';
import { ROOM, createDraft, edit } from './editing.fixture';

let server, host;
beforeAll(async () => {
  server = await startTestServer();
  host = await server.member('HOST');
});
afterAll(() => server.stop());

test('an edit sent after a lost reply learns the ids that its new rows were given', async () => {
  const { id, version, content } = await createDraft(host);
  const [hotel] = content.businesses;
  const businesses = [
    { id: -1, category: 'RESTAURANT', name: '식당', options: [{ id: -2, name: '밥', price: 1 }] },
    { ...hotel, options: [{ ...ROOM, id: -3, name: '트윈' }, ...hotel.options] },
  ];
  const save = (name) =>
    host.call('PUT /api/console/packages/{id}', {
      params: { id },
      body: { version, content: { ...content, businesses, name } },
      headers: { 'idempotency-key': 'lost' },
    });

  const [diner, { options }] = (await save('처음')).body.content.businesses;
  const twin = options.find(({ name }) => name === '트윈');
  expect((await save('고친 이름')).body.details.saved).toEqual({
    id,
    version: version + 1,
    rowIds: { '-1': diner.id, '-2': diner.options[0].id, '-3': twin.id },
  });
});

test('the audit log has the old and new values of an edit', async () => {
  const draft = await createDraft(host);
  await edit(host, draft, (content) => (content.businesses[0].options[0].price = 70_000));
  const { detail } = await server.services.db
    .selectFrom('auditLog')
    .select('detail')
    .where('target', '=', `패키지 ${draft.id}`)
    .where('action', '=', '패키지 수정')
    .executeTakeFirst();
  expect(detail).toMatch(/^파도 호텔 › 더블: 90,000원.* → 70,000원, 정원 2명, 객실 3개$/);
});
