import { createPackage } from '../catalog/packages.fixture';
import { startTestServer } from '../testing/test-server';

const BARE = { monitors: 0, meetingRooms: null };
const WHEN = [
  {},
  { checkIn: '2027-04-05', checkOut: '2027-04-07' },
  { month: '2027-04', nights: 2 },
];

let server;
beforeAll(async () => {
  server = await startTestServer();
  async function add(name, { rating, office, ...fields }) {
    const { id } = await createPackage(server, { name, office: { ...BARE, ...office }, ...fields });
    if (!rating) return;
    const [average, count] = rating;
    const row = { packageId: id, average, count };
    await server.services.db.insertInto('packageRatings').values(row).execute();
  }
  await add('가', { office: { monitors: 2, wifiMbps: 100 }, rating: [4.5, 10] });
  await add('나', { office: { meetingRooms: 1, wifiMbps: 500 }, parking: true, rating: [4.5, 2] });
  await add('다', { office: { monitors: 1, openAllDay: true }, region: '제주', rating: [5, 1] });
  await add('라', { pets: true, featuredAt: new Date('2027-03-02'), rating: [3, 9] });
  await add('마', { hashTag: '#모니터', featuredAt: new Date('2027-03-01') });
  await add('바', {});
});
afterAll(() => server.stop());

const search = async (query) =>
  (await server.anonymous.ok('GET /api/package', { query: { size: 20, ...query } })).content;
const found = async (query) => (await search(query)).map(({ name }) => name).join('');

test.each([
  [{ monitor: true }, '다가'],
  [{ meetingRoom: true }, '나'],
  [{ allDay: true }, '다'],
  [{ parking: true }, '나'],
  [{ pets: true }, '라'],
  [{ wifi: 100 }, '나가'],
  [{ wifi: 101 }, '나'],
  [{ monitor: true, wifi: 50 }, '가'],
  [{ monitor: false }, '바마라다나가'],
  [{ destination: '모니터' }, '마다가'],
  [{ destination: '제주 모니터' }, '다'],
  [{ destination: '회의실 주차' }, '나'],
  [{ destination: '반려동물' }, '라'],
  [{ destination: '24시간' }, '다'],
  [{ destination: 'Wi-Fi' }, '나가'],
  [{ sort: 'rating' }, '다가나라바마'],
  [{ sort: 'rating', size: 2, page: 1 }, '나라'],
  [{ sort: 'featured' }, '라마다가나바'],
])('%j finds %s, with any kind of dates', async (query, names) => {
  for (const when of WHEN) expect(await found({ ...query, ...when })).toBe(names);
});

test.each(WHEN)('a card carries its facts and rating with %j', async (when) => {
  expect(await search({ parking: true, ...when })).toMatchObject([
    {
      parking: true,
      pets: false,
      rating: { average: 4.5, count: 2 },
      officeFacts: { wifiMbps: 500, meetingRooms: 1 },
    },
  ]);
});
