import { createPackage } from '../../catalog/packages.fixture';
import { startTestServer } from '../../testing/test-server';
import { requestBooking } from '../bookings.fixture';
import { announceRequests } from './announce-requests';

/** More than one batch. */
const REQUESTS = 13;

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

test('each request is announced once to its guest and its host, however many processes try', async () => {
  const pkg = await createPackage(server, { room: { defaultRooms: REQUESTS } });
  const guests = await Promise.all(Array.from({ length: REQUESTS }, () => server.member()));
  for (const guest of guests) expect((await requestBooking(guest, pkg)).status).toBe(200);
  expect((await requestBooking(guests[0], pkg)).status).toBe(409);

  await Promise.all([announceRequests(server.services), announceRequests(server.services)]);
  for (const { email } of guests) await server.mailTo(email, /예약 요청이 접수되었습니다/);
  const { rows } = await server.pool.query(
    'select title, count(*) from notifications group by title',
  );
  expect(Object.fromEntries(rows.map(({ title, count }) => [title, count]))).toEqual({
    '예약 요청이 접수되었습니다': REQUESTS,
    '새 예약 요청이 있습니다': REQUESTS,
  });
});
