import { createBooking, requestBooking } from '../../bookings/bookings.fixture';
import { startTestServer } from '../../testing/test-server';
import { ROOM, createDraft, createOnSale, edit, packageContent } from './editing.fixture';

let server, host, operator;

beforeAll(async () => {
  server = await startTestServer();
  host = await server.member('HOST');
  operator = await server.member('OPERATOR');
});
afterAll(() => server.stop());

const act = (action, { id }) =>
  host.call(`POST /api/console/packages/{id}/${action}`, { params: { id } });
const reread = ({ id }) => host.ok('GET /api/console/packages/{id}', { params: { id } });
const asGuest = ({ id }) =>
  server.anonymous.call('GET /api/package/{packageId}', { params: { packageId: id } });
const bookable = ({ id, content }) => ({ id, room: content.businesses[0].options[0] });

describe('the life of a package', () => {
  test('guests see it only between publishing and retiring, and each step is audited', async () => {
    const draft = await createDraft(host);
    const preview = await host.ok('GET /api/console/packages/{id}/preview', {
      params: { id: draft.id },
    });
    expect((await asGuest(draft)).status).toBe(404);

    await act('publish', draft);
    expect((await asGuest(draft)).body).toEqual(preview);
    const { read, member } = await createBooking(server, { host, pkg: bookable(draft) });

    await act('retire', draft);
    expect((await asGuest(draft)).status).toBe(404);
    expect((await requestBooking(member, bookable(draft))).status).toBe(404);
    expect((await read()).status).toBe('결제완료');

    const log = await server.services.db
      .selectFrom('auditLog')
      .select('action')
      .where('target', '=', `패키지 ${draft.id}`)
      .orderBy('id')
      .execute();
    expect(log.map(({ action }) => action)).toEqual([
      '패키지 등록',
      '패키지 판매 시작',
      '패키지 판매 중지',
    ]);
  });

  test('an unfinished one can be saved but not sold, and the refusal lists what is missing', async () => {
    const draft = await createDraft(host, { businesses: [], hostPhone: '' });
    const { status, body } = await act('publish', draft);
    expect([status, body.message]).toEqual([
      400,
      expect.stringContaining('숙소와 객실, 판매자 전화번호'),
    ]);
  });

  test('one on sale cannot be edited into an unfinished one', async () => {
    const reply = await edit(
      host,
      await createOnSale(host),
      (content) => (content.businesses = []),
    );
    expect(reply.body.errorCode).toBe('CATALOG-0002');
  });

  test('only a draft can be deleted', async () => {
    const remove = ({ id }) => host.call('DELETE /api/console/packages/{id}', { params: { id } });
    const draft = await createDraft(host);
    expect((await remove(draft)).status).toBe(200);
    expect((await remove(draft)).status).toBe(404);
    expect((await remove(await createOnSale(host))).body.errorCode).toBe('CATALOG-0004');
  });

  test("a host's list has only their own, and takes search text literally", async () => {
    const other = await server.member('HOST');
    await createDraft(other, { name: '100% 바다' });
    await createOnSale(other, { name: '100번 숲' });
    const names = async (who, query) =>
      (await who.ok('GET /api/console/packages', { query })).content.map(({ name }) => name);
    expect(await names(other, {})).toEqual(['100번 숲', '100% 바다']);
    expect(await names(other, { status: 'PUBLISHED' })).toEqual(['100번 숲']);
    expect(await names(operator, { keyword: '100%' })).toEqual(['100% 바다']);
    expect(await names(host, { keyword: '100' })).toEqual([]);
  });
});

describe('saving', () => {
  test('tidies what was typed, and sanitises the detail', async () => {
    const { content } = await createDraft(host, {
      name: ' 바다 '.normalize('NFD'),
      hashTag: '바다, #숲#바다',
      businesses: [
        {
          category: 'OFFICE',
          name: '책상',
          detail: '<p>글<script>run()</script></p>',
          desks: '12',
          monitors: '',
          latitude: '37.5',
          longitude: 128,
        },
      ],
    });
    expect(content).toMatchObject({ name: '바다', hashTag: '#바다 #숲', hostPhone: '01000000000' });
    expect(content.businesses[0]).toMatchObject({
      detail: '<p>글</p>',
      desks: 12,
      monitors: null,
      latitude: 37.5,
    });
  });

  const hotel = (fields) => ({
    businesses: [{ category: 'ACCOMMODATION', name: '호텔', ...fields }],
  });
  test.each([
    ['name', { name: ' ' }],
    ['city', { city: '여수' }],
    ['hostBusinessNo', { hostBusinessNo: '000-00-00016' }],
    ['regType', { programmeCode: 'jeju-2026' }],
    ['businesses', { businesses: [...hotel().businesses, ...hotel().businesses] }],
    ['businesses.0.latitude', hotel({ latitude: 128, longitude: 37 })],
    ['businesses.0.longitude', hotel({ latitude: 37 })],
    ['businesses.0.options.0.price', hotel({ options: [{ ...ROOM, price: 0.5 }] })],
    ['businesses.0.options.0.price', hotel({ options: [{ ...ROOM, price: '' }] })],
    ['businesses.0.options.0.capacity', hotel({ options: [{ ...ROOM, capacity: '' }] })],
  ])('refuses a bad %s in Korean, naming the field', async (field, fields) => {
    const { status, body } = await host.call('POST /api/console/packages', {
      body: packageContent(fields),
    });
    expect([status, body.details.field]).toEqual([400, field]);
    expect(body.message).not.toMatch(/[a-z]/);
  });

  test('of two edits from one version, one is saved whole and the other is refused', async () => {
    const draft = await createDraft(host);
    const replies = await Promise.all([
      edit(host, draft, (content) => (content.name = '호스트의 이름')),
      edit(operator, draft, (content) => (content.businesses[0].options[0].price = 1)),
    ]);
    const [saved, refused] = replies.toSorted((a, b) => a.status - b.status);
    expect([saved.status, refused.status, refused.body.errorCode]).toEqual([
      200,
      409,
      'CATALOG-0001',
    ]);
    expect(await reread(draft)).toEqual(saved.body);
  });

  test("another package's ids make new rows, and leave that package alone", async () => {
    const theirs = await createDraft(host);
    const other = await server.member('HOST');
    const { body } = await edit(other, await createDraft(other), (content) => {
      content.businesses = [{ ...theirs.content.businesses[0], name: '바뀐 이름' }];
    });
    expect(body.content.businesses[0].id).not.toBe(theirs.content.businesses[0].id);
    expect(await reread(theirs)).toEqual(theirs);
  });

  test('a new price shows at once, and saved bookings keep theirs', async () => {
    const saved = await createOnSale(host);
    const { read } = await createBooking(server, { host, pkg: bookable(saved) });
    await edit(host, saved, (content) => (content.businesses[0].options[0].price = 50_000));
    expect((await asGuest(saved)).body).toMatchObject({
      minPrice: 50_000,
      accommodation: { options: [{ id: bookable(saved).room.id }] },
    });
    expect((await read()).totalPrice).toBe(180_000);
  });

  test.each([
    ['its option', (content) => (content.businesses[0].options = [{ ...ROOM, name: '새 객실' }])],
    ['its business', (content) => delete content.businesses[0].id],
  ])('a booked room cannot be removed with %s', async (_, change) => {
    const saved = await createOnSale(host);
    await createBooking(server, { host, pkg: bookable(saved), status: '승인대기' });
    expect((await edit(host, saved, change)).body.errorCode).toBe('CATALOG-0003');
    expect(await reread(saved)).toEqual(saved);
  });

  test('only an operator hands a package over or links a programme, and only to real ones', async () => {
    const draft = await createDraft(host, { regType: 'GOVERNMENT' });
    const [successor, member] = [await server.member('HOST'), await server.member()];
    const assign = async (editor, fields) =>
      (await edit(editor, draft, (content) => Object.assign(content, fields))).status;
    expect(await assign(host, { hostId: successor.id })).toBe(403);
    expect(await assign(host, { programmeCode: 'jeju-2026' })).toBe(403);
    expect(await assign(operator, { hostId: member.id })).toBe(400);
    expect(await assign(operator, { programmeCode: 'no-such' })).toBe(400);
    expect(await assign(operator, { hostId: successor.id })).toBe(200);
    expect((await act('publish', draft)).status).toBe(403);
  });
});
