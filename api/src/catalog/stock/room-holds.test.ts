import { startTestServer } from '../../testing/test-server';
import { createPackage, heldRooms } from '../packages.fixture';
import { holdRooms, releaseRooms, roomHold } from './room-holds';

let server;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const release = (trx, { optionIds, quantities, nights }) =>
  releaseRooms(
    trx,
    nights.flatMap((night) =>
      optionIds.map((optionId, at) => ({ optionId, night, quantity: quantities[at] })),
    ),
  );

function run(change, startDate, endDate, ...pairs) {
  const rooms = pairs.map(([{ id }, quantity]) => ({ optionId: id, quantity }));
  return server.services.db
    .transaction()
    .execute((trx) => change(trx, roomHold({ startDate, endDate }, rooms)));
}

test('a hold takes every night but the check-out day, until it is released', async () => {
  const { id, room, suite } = await createPackage(server);
  const availability = async () =>
    (
      await server.anonymous.ok('GET /api/package/{packageId}/availability', {
        params: { packageId: id },
      })
    ).options;

  await run(holdRooms, '2027-04-05', '2027-04-07', [room, 2]);
  expect(await availability()).toEqual([
    { id: room.id, rooms: 5, nights: { '2027-04-05': 3, '2027-04-06': 3 } },
    { id: suite.id, rooms: 2, nights: {} },
  ]);

  await run(release, '2027-04-05', '2027-04-07', [room, 2]);
  expect((await availability())[0].nights).toEqual({});
});

test('one short night refuses the whole hold, and is named', async () => {
  const { room, suite } = await createPackage(server);
  await run(holdRooms, '2027-04-06', '2027-04-07', [suite, 1]);

  await expect(
    run(holdRooms, '2027-04-05', '2027-04-08', [room, 1], [suite, 2]),
  ).rejects.toMatchObject({
    status: 409,
    message: expect.stringContaining('4월 6일 (화)'),
    details: { optionId: suite.id, roomsLeft: 1 },
  });
  expect(await heldRooms(server, room.id, '2027-04-05')).toBe(0);
});

test('holds that name two rooms in opposite orders neither deadlock nor oversell', async () => {
  const stock = { defaultRooms: 6 };
  const { room, suite } = await createPackage(server, { room: stock, suite: stock });
  const outcomes = await Promise.allSettled(
    Array.from({ length: 24 }, (_, i) => {
      const [first, second] = i % 2 ? [room, suite] : [suite, room];
      return run(holdRooms, `2027-04-0${1 + (i % 3)}`, '2027-04-06', [first, 1], [second, 1]);
    }),
  );

  const refusals = outcomes.flatMap(({ reason }) => (reason ? [reason.code] : []));
  expect(refusals).toEqual(Array(18).fill('PACKAGE-0002'));
  expect(await heldRooms(server, suite.id, '2027-04-05')).toBe(6);
});

test('a room that was deleted a moment ago cannot be held', async () => {
  const { room } = await createPackage(server);
  await server.services.db.deleteFrom('options').where('id', '=', room.id).execute();
  const hold = run(holdRooms, '2027-04-05', '2027-04-06', [room, 1]);
  await expect(hold).rejects.toMatchObject({ code: 'PACKAGE-0002' });
});

test('a hold is still released after one of its rooms has been deleted', async () => {
  const { room, suite } = await createPackage(server);
  const stay = ['2027-04-05', '2027-04-06', [room, 1], [suite, 1]];
  await run(holdRooms, ...stay);
  await server.services.db.deleteFrom('options').where('id', '=', room.id).execute();

  await run(release, ...stay);
  expect(await heldRooms(server, suite.id, '2027-04-05')).toBe(0);
});
