import { ROOM, createOnSale, edit } from '../../catalog/console/editing.fixture';
import { TEST_NOW, startTestServer } from '../../testing/test-server';
import { createBooking } from '../bookings.fixture';

let server, host, successor, operator, pkg, params, stay;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR');
});
afterAll(() => server.stop());

/** Three rooms on sale from 8 March, five on the 20th, and two sold from the 22nd to the 24th. */
beforeEach(async () => {
  server.services.clock.moveTo(new Date(TEST_NOW));
  host = await server.member('HOST', '이전 호스트');
  successor = await server.member('HOST', '새 호스트');
  const { id, content } = await createOnSale(host);
  pkg = { id, room: content.businesses[0].options[0] };
  params = { id };
  await host.ok('PUT /api/console/options/{id}/stock', {
    params: { id: pkg.room.id },
    body: { from: '2027-03-20', to: '2027-03-20', quantity: 5 },
  });
  stay = await createBooking(server, { host, pkg, options: [[pkg.room, 2]] });
});

const on = (day) => server.travelTo(`2027-${day}T00:05:00+09:00`);
const daysOf = async (staff, month = '2027-03') =>
  (await staff.ok('GET /api/console/dashboard', { query: { month } })).days;
const everyView = () => Promise.all([host, successor, operator].map((staff) => daysOf(staff)));
const occupancy = async (staff, ...dates) => {
  const days = await daysOf(staff);
  return dates.map((date) => `${days[date - 1].roomsSold}/${days[date - 1].roomsOnSale}`);
};

async function change(how) {
  const saved = await operator.ok('GET /api/console/packages/{id}', { params });
  expect((await edit(operator, saved, how)).status).toBe(200);
}
const changeRooms = (how) => change((content) => how(content.businesses[0].options));
const retire = () => operator.ok('POST /api/console/packages/{id}/retire', { params });
const publish = () => operator.ok('POST /api/console/packages/{id}/publish', { params });
const changeHost = () => change((content) => (content.hostId = successor.id));
const takeOver = (staff = successor, reason = '운영 업체 변경') =>
  staff.call('POST /api/console/packages/{id}/take-over', { params, body: { reason } });

test.each([
  ['retiring', retire],
  ['a new default', () => changeRooms(([room]) => (room.defaultRooms = 40))],
  ['a new room', () => changeRooms((rooms) => rooms.push({ ...ROOM, name: '트윈' }))],
  ['replacing the room', () => changeRooms((rooms) => (rooms[0] = { ...ROOM, defaultRooms: 1 }))],
  ['a new package', () => createOnSale(host)],
  ['a new lead host', changeHost],
  ['taking over', () => changeHost().then(() => takeOver())],
])("last month's figures are the same for everyone after %s", async (_, act) => {
  await on('04-01');
  const before = await everyView();
  await act();

  expect(await everyView()).toEqual(before);
  expect(await occupancy(host, 7, 8, 20, 22, 24)).toEqual(['0/0', '0/3', '0/5', '2/3', '0/3']);
});

test('each night keeps what was on sale then, through retiring and publishing again', async () => {
  await on('03-21');
  await retire();
  await on('03-26');
  const whileRetired = await occupancy(host, 20, 21, 22, 25);
  await publish();
  await on('03-28');
  await changeRooms(([room]) => (room.defaultRooms = 9));

  expect(whileRetired).toEqual(['0/5', '0/0', '2/2', '0/0']);
  expect(await occupancy(host, 20, 21, 22, 25)).toEqual(whileRetired);
  expect(await occupancy(host, 26, 27, 28, 31)).toEqual(['0/3', '0/3', '0/9', '0/9']);
});

test('the calendar keeps past nights too, also when a stay is cancelled halfway', async () => {
  await on('03-23');
  const body = { reason: '시설 고장' };
  await host.ok('POST /api/console/bookings/{id}/cancel', { params: stay.params, body });
  await changeRooms((rooms) => {
    rooms[0].defaultRooms = 9;
    rooms.push({ ...ROOM, name: '트윈' });
  });

  expect(await occupancy(host, 21, 22, 23)).toEqual(['0/3', '2/3', '0/12']);
  const query = { month: '2027-03' };
  const { rooms } = await host.ok('GET /api/console/packages/{id}/stock', { params, query });
  const figures = ({ nights }) =>
    nights.slice(20, 23).map((n) => [n.onSale, n.held, n.sold].join());
  expect(rooms.map(figures)).toEqual([
    ['3,0,0', '3,0,2', '9,0,0'],
    ['0,0,0', '0,0,0', '3,0,0'],
  ]);
});

describe('a new lead host', () => {
  const stranded = () =>
    successor.ok('GET /api/console/packages/{id}/stranded-bookings', { params });
  const read = (staff, booking = stay) =>
    staff.call('GET /api/console/bookings/{id}', { params: booking.params });

  test('takes over the old bookings with a reason, and the old host is told', async () => {
    const request = await createBooking(server, { host, pkg, status: '승인대기' });
    await changeHost();
    expect(await stranded()).toMatchObject({ count: 2, formerHosts: ['이전 호스트'] });
    expect([(await takeOver(host)).status, (await takeOver(successor, ' ')).status]).toEqual([
      403, 400,
    ]);
    expect((await takeOver()).body).toEqual({ count: 2 });

    await successor.ok('POST /api/console/bookings/{id}/approve', { params: request.params });
    expect([(await read(successor)).status, (await read(host)).status]).toEqual([200, 404]);
    expect((await takeOver()).body.errorCode).toBe('CATALOG-0007');
    expect((await daysOf(successor))[21].revenue).toBe(stay.booking.totalPrice);

    const { db } = server.services;
    const told = db.selectFrom('notifications').select('body').where('memberId', '=', host.id);
    expect(await told.execute()).toContainEqual({
      body: expect.stringContaining('운영 업체 변경'),
    });
    const log = db.selectFrom('auditLog').select('detail').where('target', '=', `패키지 ${pkg.id}`);
    expect((await log.orderBy('id').execute()).map(({ detail }) => detail)).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/담당 호스트: 이전 호스트.* → 새 호스트/),
        expect.stringMatching(/이전 호스트 → 새 호스트.*운영 업체 변경/),
      ]),
    );
  });

  test('gets a stay until 30 days after it, while its records can need mending', async () => {
    await changeHost();
    await on('04-23');
    expect((await stranded()).count).toBe(1);
    await on('04-24');
    expect((await stranded()).count).toBe(0);
  });
});
