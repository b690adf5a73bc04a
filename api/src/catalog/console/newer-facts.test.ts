import { startTestServer } from '../../testing/test-server';
import {
  ROOM,
  createDraft,
  createOnSale,
  edit,
  packageContent,
  plainPicture,
} from './editing.fixture';

let server, host, operator;
beforeAll(async () => {
  server = await startTestServer();
  host = await server.member('HOST');
  operator = await server.member('OPERATOR');
});
afterAll(() => server.stop());

async function upload() {
  const file = new File([await plainPicture(60, 40).png().toBuffer()], '방.png');
  return host.ok('POST /api/console/photos', { files: [file] });
}

const described = ({ room, office, ...fields } = {}) => ({
  parking: true,
  pets: true,
  included: '- 조식\r\n\n 수건 \n조식',
  businesses: [
    {
      category: 'ACCOMMODATION',
      name: '호텔',
      options: [{ ...ROOM, beds: '퀸 1개', sizeM2: '28', ...room }],
    },
    { category: 'OFFICE', name: '오피스', wifiMbps: '500', openAllDay: true, ...office },
  ],
  ...fields,
});

const shown = ({ id }) =>
  server.anonymous.ok('GET /api/package/{packageId}', { params: { packageId: id } });

async function auditOf({ id }) {
  const log = server.services.db.selectFrom('auditLog').select(['action', 'detail']);
  return log.where('target', '=', `패키지 ${id}`).orderBy('id').execute();
}

test('a guest reads what the host entered, also after an edit that knows none of it', async () => {
  const photo = await upload();
  const saved = await createOnSale(host, described({ room: { photo } }));
  const before = await shown(saved);
  expect(before).toMatchObject({
    parking: true,
    pets: true,
    included: '조식\n수건',
    rating: null,
    office: { facts: { wifiMbps: 500, openAllDay: true } },
    accommodation: {
      files: [],
      options: [{ beds: '퀸 1개', sizeM2: 28, photo: { fileUrl: `/photos/${photo.key}/800` } }],
    },
  });

  const { status } = await edit(host, saved, (content) => {
    const [hotel, office] = content.businesses;
    const newer = [
      'parking',
      'pets',
      'included',
      'wifiMbps',
      'openAllDay',
      'beds',
      'sizeM2',
      'photo',
    ];
    for (const row of [content, office, hotel.options[0]])
      for (const name of newer) delete row[name];
  });
  expect(status).toBe(200);
  expect(await shown(saved)).toEqual(before);
});

test('each can be cleared, and the audit log says what it was', async () => {
  const saved = await createOnSale(host, described({ room: { photo: await upload() } }));
  await edit(host, saved, (content) => {
    Object.assign(content, { parking: false, included: '' });
    Object.assign(content.businesses[0].options[0], { beds: '', sizeM2: '', photo: null });
    Object.assign(content.businesses[1], { wifiMbps: '', openAllDay: false });
  });
  expect(await shown(saved)).toMatchObject({
    parking: false,
    included: '',
    office: { facts: { wifiMbps: null, openAllDay: false } },
    accommodation: { options: [{ beds: null, sizeM2: null, photo: null }] },
  });
  const { detail } = (await auditOf(saved)).at(-1);
  for (const was of ['조식, 수건', '주차: 가능', '퀸 1개, 28㎡', '500Mbps', '24시간 출입: 가능'])
    expect(detail).toContain(was);
});

test.each([
  [{ room: { sizeM2: '8평' } }, '객실 크기 항목은 1~999'],
  [{ room: { beds: '퀸'.repeat(41) } }, '침대 구성 항목은 40자'],
  [{ room: { photo: { key: 'a'.repeat(24) } } }, '사진'],
  [{ office: { wifiMbps: 0 } }, '와이파이 속도 항목은 1~10000'],
  [{ included: '가'.repeat(101) }, '한 줄에 100자'],
  [{ included: Array.from({ length: 21 }, (_, n) => `항목 ${n}`).join('\n') }, '20줄'],
  [{ pets: '예' }, '반려동물 동반 여부'],
])('bad input %# is refused with its cause', async (fields, cause) => {
  const body = packageContent(described(fields));
  const reply = await host.call('POST /api/console/packages', { body });
  expect(reply.body.message).toContain(cause);
});

test('an operator picks a package on sale once, and no open editor goes stale', async () => {
  const pick = ({ id }, featured) =>
    operator.call('PUT /api/console/packages/{id}/featured', {
      params: { id },
      body: { featured },
    });
  const picks = async () =>
    (await operator.ok('GET /api/console/packages', { query: { featured: 'true' } })).content;
  const saved = await createOnSale(host);

  expect((await pick(await createDraft(host), true)).body.message).toContain('판매 중인 패키지만');
  await pick(saved, true);
  await pick(saved, true);
  expect((await edit(host, saved, (content) => (content.name = '새 이름'))).status).toBe(200);
  expect(await picks()).toMatchObject([{ id: saved.id, featured: true }]);

  await host.ok('POST /api/console/packages/{id}/retire', { params: { id: saved.id } });
  await pick(saved, false);
  expect(await picks()).toEqual([]);
  const actions = (await auditOf(saved)).map(({ action }) => action);
  expect(actions.filter((action) => action.startsWith('홈'))).toEqual([
    '홈 추천 지정',
    '홈 추천 해제',
  ]);
});

test("a room's photo outlasts the sweep until it is replaced or its room goes", async () => {
  const [kept, replaced, removed] = [await upload(), await upload(), await upload()];
  const first = await createDraft(host, described({ room: { photo: replaced } }));
  await edit(host, first, (content) => (content.businesses[0].options[0].photo = kept));
  const second = await createDraft(host, described({ room: { photo: removed } }));
  await edit(host, second, (content) => content.businesses.shift());

  await server.travelTo('2027-03-16T10:00:00+09:00');
  const replies = [kept, replaced, removed].map(({ fileUrl }) => fetch(server.url + fileUrl));
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([200, 404, 404]);
});
