import { holdRooms, roomHold } from '../catalog';
import { createPackage } from '../catalog/packages.fixture';
import { startTestServer } from '../testing/test-server';

const STAY = { checkIn: '2027-04-05', checkOut: '2027-04-07' };

let server;
beforeAll(async () => {
  server = await startTestServer();
  const add = (name, fields) => createPackage(server, { name, ...fields });
  await add('초안', { status: 'DRAFT' });
  await add('판매 종료', { status: 'RETIRED' });
  await add('속초 바다', {
    regType: 'GOVERNMENT',
    programmeCode: 'sokcho',
    room: { price: 99_990 },
  });
  await add('강릉 100% 커피', { city: '강릉', room: { price: 70_000 }, office: { desks: 3 } });
  await add('제주 돌담', {
    regType: 'GOVERNMENT',
    region: '제주',
    city: '제주시',
    room: { price: 120_000 },
  });
  await add('가평 숲', { region: '경기', city: '가평', hashTag: '#한옥', room: { price: 80_000 } });
  const { room } = await add('양양 서핑', {
    city: '양양',
    room: { price: 90_000, defaultRooms: 1 },
    suite: { defaultRooms: 0 },
  });
  const rooms = [{ optionId: room.id, quantity: 1 }];
  const hold = roomHold({ startDate: '2027-04-06', endDate: '2027-04-07' }, rooms);
  await server.services.db.transaction().execute((trx) => holdRooms(trx, hold));
});
afterAll(() => server.stop());

const search = (query) => server.anonymous.ok('GET /api/package', { query });
const found = async (query) =>
  (await search({ size: 20, ...query })).content.map(({ name }) => name.split(' ')[0]);

test('pages published packages four at a time, newest first', async () => {
  const [first, second, beyond] = await Promise.all([0, 1, 2].map((page) => search({ page })));
  expect([first.content.length, first.last]).toEqual([4, false]);
  expect(second).toMatchObject({ content: [{ name: '속초 바다', minPrice: 99_990 }], last: true });
  expect(beyond).toEqual({ content: [], last: true });
  expect((await search({ size: 5 })).last).toBe(true);
});

test.each([
  ['강원', ['양양', '강릉', '속초']],
  ['강원특별자치도 강릉시'.normalize('NFD'), ['강릉']],
  ['전국', ['양양', '가평', '제주', '강릉', '속초']],
  ['한옥', ['가평']],
  ['강원속초', ['속초']],
  ['양양서핑', ['양양']],
  ['100%커피', ['강릉']],
  ['돌 담', ['제주']],
  ['%', ['강릉']],
  ["'; drop table packages; --", []],
])('finds %s', async (destination, names) => {
  expect(await found({ destination })).toEqual(names);
});

test('leaves out a package that is full on any night, but not for the check-out day', async () => {
  const destination = '양양';
  expect(await found({ destination, ...STAY })).toEqual([]);
  expect(await found({ destination, ...STAY, checkOut: '2027-04-06' })).toEqual(['양양']);
  expect(await found({ destination, checkIn: '2027-04-07', checkOut: '2027-04-09' })).toEqual([
    '양양',
  ]);
});

test('needs beds for the whole party, across room types', async () => {
  expect(await found({ destination: '강원', guests: 3 })).toEqual(['강릉', '속초']);
  expect(await found({ destination: '속초', guests: 18, ...STAY })).toEqual(['속초']);
  expect(await found({ destination: '속초', guests: 19, ...STAY })).toEqual([]);
});

test('prices the whole stay for the party, with the surcharge of a government package', async () => {
  const stayFor = async (guests) =>
    (await search({ destination: '속초', guests, ...STAY })).content[0].stay;
  expect(await stayFor(2)).toMatchObject({ nights: 2, rooms: 1, total: 205_979 });
  expect(await stayFor(5)).toMatchObject({ nights: 2, rooms: 2, total: 576_779 });
});

test.each([{}, STAY, { ...STAY, sort: 'net,asc' }, { month: '2027-04', nights: 2 }, { guests: 3 }])(
  'counts all of %j, and only when asked',
  async (query) => {
    const { totalElements } = await search({ ...query, size: 2, count: true });
    expect(totalElements).toBe((await found(query)).length);
    expect(await search(query)).not.toHaveProperty('totalElements');
  },
);

test('with no dates, sorts by the cheapest room', async () => {
  expect(await found({ sort: 'price,asc' })).toEqual(['강릉', '가평', '양양', '속초', '제주']);
  expect(await found({ sort: 'price,desc', size: 2, page: 1 })).toEqual(['양양', '가평']);
});

test('a government package with no programme is not a subsidised one', async () => {
  expect(await found({ subsidised: true })).toEqual(['속초']);
});

test.each(['OFFICE', 'workstation'])('type=%s goes by desks, not by rooms', async (type) => {
  const { content } = await search({ type, destination: '강원', guests: 4, ...STAY });
  expect(content).toMatchObject([
    {
      name: '양양 서핑',
      stay: { rooms: 0, passes: { name: '자유석 1일권', quantity: 8 }, total: 80_000 },
    },
    { officeFacts: { desks: 20, monitors: 10, meetingRooms: 2, hours: '09:00~18:00' } },
  ]);
});

test('treats blank fields as absent', async () => {
  const blank = { destination: '', guests: '', checkIn: '', checkOut: '', type: '', sort: '' };
  expect(await found(blank)).toHaveLength(5);
});

test.each([
  [{ checkIn: '2027-03-07', checkOut: '2027-03-09' }, '오늘'],
  [{ checkIn: '2027-04-05', checkOut: '2027-04-05' }, '체크인 이후'],
  [{ checkIn: '2027-04-05', checkOut: '2027-05-06' }, '30박'],
  [{ checkIn: '2028-04-05', checkOut: '2028-04-06' }, '1년'],
  [{ checkIn: '2027-04-05' }, '함께'],
  [{ checkIn: '2027-02-30', checkOut: '2027-04-05' }, 'YYYY-MM-DD'],
  [{ guests: 100 }, '99명'],
  [{ guests: -1 }, '인원'],
  [{ type: 'castle' }, '검색 종류'],
  [{ sort: 'name' }, '정렬'],
  [{ month: '2027-13', nights: 2 }, '연과 월'],
  [{ month: '2027-04' }, '함께'],
  [{ month: '2027-04', nights: 31 }, '1~30박'],
  [{ month: '2027-02', nights: 2 }, '이번 달 이후'],
  [{ month: '2028-04', nights: 2 }, '1년'],
  [{ month: '2028-02', nights: 30 }, '날이 부족'],
  [{ month: '2027-04', nights: 2, ...STAY }, '하나만'],
  [{ wifi: 'fast' }, '와이파이'],
  [{ pets: 'yes' }, 'true 또는 false'],
  [{ maxPrice: -1 }, '가격'],
  [{ minPrice: 2, maxPrice: 1 }, '최저 가격'],
  [{ size: 101 }, '100건'],
])('refuses %j and names the cause', async (query, cause) => {
  const { status, body } = await server.anonymous.call('GET /api/package', { query });
  expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
});

test('suggests only dates and places that find something', async () => {
  const query = { destination: '강원 양양', guests: 2, ...STAY };
  expect(await server.anonymous.ok('GET /api/package/suggestions', { query })).toEqual({
    dates: [
      { checkIn: '2027-04-03', checkOut: '2027-04-05' },
      { checkIn: '2027-04-04', checkOut: '2027-04-06' },
      { checkIn: '2027-04-07', checkOut: '2027-04-09' },
    ],
    destinations: ['강원', '경기', '전국'],
  });
});

test('suggests no place that is over the price asked for', async () => {
  const query = { destination: '강원 속초', month: '2027-04', nights: 1, maxPrice: 75_000 };
  expect(await server.anonymous.ok('GET /api/package/suggestions', { query })).toEqual({
    dates: [],
    destinations: ['강원', '전국'],
  });
});
