import { addDays, nightsOf } from '@workation/shared/rules/dates';
import fc from 'fast-check';
import { createPackage, heldRooms } from '../../catalog/packages.fixture';
import { startTestServer } from '../../testing/test-server';
import { STAY, createBooking, requestBooking } from '../bookings.fixture';
import { askChange } from '../changes/changes.fixture';
import { runsOf } from './room-runs';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

async function house(defaultRooms) {
  const host = await server.member('HOST');
  const pkg = await createPackage(server, { hostId: host.id, room: { defaultRooms } });
  const params = { id: pkg.id };
  return {
    host,
    pkg,
    block: (fields) =>
      host.call('POST /api/console/blocks', {
        body: { ...STAY, optionId: pkg.room.id, quantity: 1, name: '전화 손님', ...fields },
      }),
    release: ({ id }) => host.call('DELETE /api/console/blocks/{id}', { params: { id } }),
    read: async (staff = host) =>
      (
        await staff.ok('GET /api/console/packages/{id}/calendar', {
          params,
          query: { from: '2027-03-21', days: 5 },
        })
      ).rooms[0],
  };
}

test('names whoever holds a room, and the rest are free', async () => {
  const { host, pkg, block, read } = await house(4);
  const paid = await createBooking(server, {
    host,
    pkg,
    member: await server.member('MEMBER', '예시 손님'),
  });
  await askChange(paid, { endDate: '2027-03-25' });
  const gone = await createBooking(server, { host, pkg, status: '승인대기' });
  await gone.member.ok('POST /api/booking/{id}/cancel', { params: gone.params });
  const { body } = await block({
    startDate: '2027-03-10',
    endDate: '2027-03-23',
    quantity: 2,
    note: '현장 결제',
  });

  expect(await read()).toMatchObject({
    left: [2, 1, 3, 3, 4],
    stays: [
      {
        blockId: body.id,
        name: '전화 손님',
        note: '현장 결제',
        quantity: 2,
        startDate: '2027-03-10',
      },
      { bookingId: paid.id, name: '예시 손님', status: '결제완료', ...STAY },
      { bookingId: paid.id, status: '변경 대기', startDate: '2027-03-24', endDate: '2027-03-25' },
    ],
  });
  const { rooms } = await host.ok('GET /api/console/packages/{id}/stock', {
    params: { id: pkg.id },
    query: { month: '2027-03' },
  });
  expect(rooms[0].nights[21]).toMatchObject({ night: '2027-03-22', held: 2, blocked: 2, sold: 1 });
});

test('a new lead host sees that a former one’s booking holds a room, but not whose it is', async () => {
  const { host, pkg, read } = await house(2);
  await createBooking(server, { host, pkg });
  const next = await server.member('HOST');
  await server.services.db
    .updateTable('packages')
    .set({ hostId: next.id })
    .where('id', '=', pkg.id)
    .execute();
  expect((await read(next)).stays).toMatchObject([{ bookingId: null, name: '이전 호스트의 예약' }]);
});

test('a block keeps guests out until it is released, which two presses do once', async () => {
  const { pkg, block, release } = await house(2);
  const member = await server.member();
  await block();
  const { body } = await block();
  expect((await requestBooking(member, pkg)).body.errorCode).toBe('PACKAGE-0002');
  expect((await block()).body.message).toContain('3월 22일');

  const replies = await Promise.all([release(body), release(body)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
  expect(await heldRooms(server, pkg.room.id, STAY.startDate)).toBe(1);
  expect((await requestBooking(member, pkg)).status).toBe(200);
});

test('a block that races a guest for the last room gives it to one of them', async () => {
  const member = await server.member();
  for (let round = 0; round < 10; round++) {
    const { pkg, block } = await house(1);
    const calls = [block, () => requestBooking(member, pkg)];
    const replies = await Promise.all(
      (round % 2 ? calls : calls.toReversed()).map((call) => call()),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await heldRooms(server, pkg.room.id, STAY.startDate)).toBe(1);
  }
});

test.each([
  [{ startDate: '2027-03-07' }, '지난 날짜'],
  [{ endDate: STAY.startDate }, '체크아웃은'],
  [{ endDate: '2028-06-01' }, '365박'],
  [{ name: ' ' }, '이름을'],
])('a block with %j is refused', async (fields, cause) => {
  const { block } = await house(1);
  expect((await block(fields)).body.message).toContain(cause);
});

test('runs hold exactly the nights that they were made of, and none could be joined', () => {
  const night = fc.integer({ min: 0, max: 9 }).map((days) => addDays('2028-02-25', days));
  const property = fc.property(
    fc.array(fc.record({ night, quantity: fc.integer({ min: 1, max: 2 }) })),
    (rooms) => {
      const total = (list) =>
        list.reduce(
          (sums, { night, quantity }) => ({ ...sums, [night]: (sums[night] ?? 0) + quantity }),
          {},
        );
      const runs = runsOf(rooms);
      const unrolled = runs.flatMap(({ startDate, endDate, quantity }) =>
        nightsOf(startDate, endDate).map((night) => ({ night, quantity })),
      );
      expect(total(unrolled)).toEqual(total(rooms));
      expect(
        runs.filter(
          (run, at) =>
            run.startDate === runs[at - 1]?.endDate && run.quantity === runs[at - 1].quantity,
        ),
      ).toEqual([]);
    },
  );
  fc.assert(property, { seed: 15 });
});
