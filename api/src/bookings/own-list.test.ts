import { startTestServer } from '../testing/test-server';
import { createBooking } from './bookings.fixture';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

test('of 2,000 bookings none is lost, and the oldest comes first while it is open', async () => {
  const { id, member } = await createBooking(server);
  const columns = `member_id, host_id, package_id, package_name, reg_type, start_date, end_date,
    headcount, subtotal, surcharge, total_price, consents, refund_rule, created_at`;
  const addCancelled = (count) =>
    server.pool.query(`insert into bookings (status, ${columns})
      select '취소', ${columns} from bookings, generate_series(1, ${count}) where id = ${id}`);
  const listed = async () => (await member.ok('GET /api/booking')).map((one) => one.id);

  await addCancelled(2);
  expect(await listed()).toEqual([id + 2, id + 1, id]);

  await addCancelled(1997);
  expect((await listed()).slice(0, 2)).toEqual([id, id + 1999]);
  const paged = [];
  for (let page = 0, last = false; !last; page++) {
    const reply = await member.ok('GET /api/member/bookings', { query: { page, size: 100 } });
    paged.push(...reply.content.map((one) => one.id));
    last = reply.last;
  }
  expect(paged).toEqual([id, ...Array.from({ length: 1999 }, (_, n) => id + 1999 - n)]);
});
