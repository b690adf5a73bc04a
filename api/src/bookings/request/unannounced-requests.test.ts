import { createPackage } from '../../catalog/packages.fixture';
import { runSweeps } from '../../platform';
import { startTestServer } from '../../testing/test-server';
import { requestBooking } from '../bookings.fixture';

/** More than a batch for each of two processes. */
const LEFT_BEHIND = 201;

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

async function expectAnnounced(count) {
  const { rows } = await server.pool.query(
    'select title, count(*) from notifications group by title',
  );
  expect(Object.fromEntries(rows.map(({ title, count }) => [title, count]))).toEqual({
    '예약 요청이 접수되었습니다': count,
    '새 예약 요청이 있습니다': count,
  });
}

test('each request is announced once: as it is stored, or by a sweep if an older process left it', async () => {
  const pkg = await createPackage(server, { room: { defaultRooms: 2 } });
  const guests = [await server.member(), await server.member()];
  for (const guest of guests) expect((await requestBooking(guest, pkg)).status).toBe(200);
  expect((await requestBooking(guests[0], pkg)).status).toBe(409);
  await expectAnnounced(guests.length);
  for (const { email } of guests) await server.mailTo(email, /예약 요청이 접수되었습니다/);

  await server.pool.query(`
    with copies as (
      insert into bookings
      select (jsonb_populate_record(bookings, jsonb_build_object('id', 100 + n))).*
      from bookings, generate_series(1, ${LEFT_BEHIND}) as n where member_id = ${guests[0].id}
      returning id)
    insert into unannounced_requests select id from copies`);
  await Promise.all([runSweeps(server.services), runSweeps(server.services)]);
  await expectAnnounced(guests.length + LEFT_BEHIND);
  expect((await server.pool.query('select from unannounced_requests')).rowCount).toBe(0);
});
