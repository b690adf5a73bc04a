import { createBooking, requestBooking } from '../../bookings/bookings.fixture';
import { startTestServer } from '../../testing/test-server';
import { createPackage } from '../packages.fixture';
import { createOnSale, edit } from './editing.fixture';

let server, host, saved, pkg;

beforeAll(async () => {
  server = await startTestServer();
  host = await server.member('HOST');
});
beforeEach(async () => {
  saved = await createOnSale(host);
  pkg = { id: saved.id, room: saved.content.businesses[0].options[0] };
});
afterAll(() => server.stop());

const setStock = (body, { id } = pkg.room) =>
  host.call('PUT /api/console/options/{id}/stock', { params: { id }, body });
const setDefault = (rooms) =>
  edit(host, saved, (content) => (content.businesses[0].options[0].defaultRooms = rooms));

async function march(firstDate, lastDate) {
  const request = { params: { id: pkg.id }, query: { month: '2027-03' } };
  const { rooms } = await host.ok('GET /api/console/packages/{id}/stock', request);
  return rooms[0].nights.slice(firstDate - 1, lastDate);
}
const onSale = async (...dates) => (await march(...dates)).map((night) => night.onSale);

test('a range includes both ends, and a closed night cannot be booked', async () => {
  expect((await setStock({ from: '2027-03-23', to: '2027-03-24', quantity: 0 })).body).toEqual({
    nights: 2,
  });
  expect(await onSale(22, 25)).toEqual([3, 0, 0, 3]);
  expect((await requestBooking(await server.member(), pkg)).status).toBe(409);
});

test('changes only the chosen weekdays, and no night before today', async () => {
  await setStock({ from: '2027-03-01', to: '2027-03-14', quantity: 9, weekdays: [5, 6] });
  expect(await onSale(5, 14)).toEqual([3, 3, 3, 3, 3, 3, 3, 9, 9, 3]);
});

test('the calendar tells held rooms from sold ones, and counts none on the check-out day', async () => {
  await createBooking(server, { host, pkg, options: [[pkg.room, 2]] });
  await createBooking(server, {
    host,
    pkg,
    status: '결제대기',
    startDate: '2027-03-23',
    endDate: '2027-03-25',
  });
  expect((await march(22, 25)).map(({ held, sold }) => [held, sold])).toEqual([
    [0, 2],
    [1, 2],
    [1, 0],
    [0, 0],
  ]);
});

test('going below what is booked names the night and changes no night', async () => {
  await createBooking(server, { host, pkg, status: '승인대기', options: [[pkg.room, 2]] });
  const { status, body } = await setStock({ from: '2027-03-20', to: '2027-03-25', quantity: 1 });
  expect([status, body.message]).toEqual([
    409,
    expect.stringContaining('3월 22일 (월)에 이미 2실'),
  ]);
  expect(await onSale(20, 25)).toEqual([3, 3, 3, 3, 3, 3]);
  expect((await setDefault(1)).body.errorCode).toBe('STOCK-0001');
  expect((await setStock({ from: '2027-03-20', to: '2027-03-25', quantity: 2 })).status).toBe(200);
});

test('closing all that is unsold keeps the booked rooms, and a cancellation reopens none', async () => {
  const { member, params } = await createBooking(server, { host, pkg, options: [[pkg.room, 2]] });
  const range = { from: '2027-03-21', to: '2027-03-24', quantity: 0 };
  expect((await setStock(range)).body.details).toMatchObject({ bookedNights: 2 });
  expect((await setStock({ ...range, keepBooked: true })).body).toEqual({
    nights: 4,
    bookedNights: 2,
  });
  expect(await onSale(21, 25)).toEqual([0, 2, 2, 0, 3]);
  expect((await requestBooking(await server.member(), pkg)).status).toBe(409);
  const log = server.services.db.selectFrom('auditLog').select('detail').orderBy('id', 'desc');
  expect((await log.executeTakeFirst()).detail).toContain('3실 4일 → 0실 2일, 2실 2일');

  await setStock({ from: '2027-03-23', to: '2027-03-23', quantity: 4 });
  await member.ok('POST /api/booking/{id}/cancel', { params });
  expect(await onSale(21, 25)).toEqual([0, 0, 4, 0, 3]);
});

test("a guest's booking does not make the host's calendar stale", async () => {
  const month = { params: { id: pkg.id }, query: { month: '2027-03' } };
  const [{ version }] = (await host.ok('GET /api/console/packages/{id}/stock', month)).rooms;
  await createBooking(server, { host, pkg });
  const change = { from: '2027-03-22', to: '2027-03-23', quantity: 2, version };
  expect((await setStock(change)).status).toBe(200);
  expect((await setStock(change)).body.message).toContain('2실 2일');
});

test('a new default reaches booked nights, but not nights set by hand', async () => {
  await createBooking(server, { host, pkg, status: '승인대기' });
  await setStock({ from: '2027-03-23', to: '2027-03-23', quantity: 7 });
  await setDefault(5);
  expect(await onSale(21, 24)).toEqual([5, 5, 7, 5]);
});

test.each([
  ['the range', () => setStock({ from: '2027-03-22', to: '2027-03-23', quantity: 1 })],
  ['the default', () => setDefault(1)],
])('cutting %s while guests book never oversells', async (_, cut) => {
  const guests = await Promise.all([server.member(), server.member(), server.member()]);
  const book = (guest) => requestBooking(guest, pkg);
  const [first, cutting, ...others] = await Promise.all([
    book(guests[0]),
    cut(),
    ...guests.slice(1).map(book),
  ]);
  const statuses = [first, ...others].map(({ status }) => status).sort();
  const wasCut = cutting.status === 200;
  expect([200, 409]).toContain(cutting.status);
  expect(statuses).toEqual(wasCut ? [200, 409, 409] : [200, 200, 200]);
  expect(await onSale(22, 23)).toEqual(wasCut ? [1, 1] : [3, 3]);
});

test.each([
  { quantity: -1 },
  { quantity: 1.5 },
  { quantity: 1e12 },
  { quantity: undefined },
  { to: '2027-03-19' },
  { to: '2027-02-30' },
  { to: '2099-12-31' },
  { from: '2027-03-01', to: '2027-03-07' },
  { weekdays: [] },
  { weekdays: [3] },
])('refuses %j in Korean', async (fields) => {
  const { status, body } = await setStock({
    from: '2027-03-20',
    to: '2027-03-21',
    quantity: 1,
    ...fields,
  });
  expect([status, body.message]).toEqual([400, expect.stringMatching(/[가-힣]/)]);
});

test('only rooms have stock', async () => {
  const { meal } = await createPackage(server, { hostId: host.id });
  const { body } = await setStock({ from: '2027-03-20', to: '2027-03-21', quantity: 1 }, meal);
  expect(body.errorCode).toBe('STOCK-0002');
});
