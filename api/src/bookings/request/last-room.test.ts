import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { createPackage } from '../../catalog/packages.fixture';
import { startTestServer } from '../../testing/test-server';
import { bookingForm } from '../bookings.fixture';
import { requestBooking } from './request-booking';

const GUESTS = 4;

let server, member;
beforeAll(async () => {
  server = await startTestServer();
  member = await server.member();
  // The table's own check is a second guard, which would hide what the lock alone does.
  await sql`alter table room_nights drop constraint room_nights_within_stock`.execute(
    server.services.db,
  );
});
afterAll(() => server.stop());

async function lastOfTwoRooms() {
  const pkg = await createPackage(server, { room: { defaultRooms: 2 } });
  const form = bookingForm(pkg);
  const book = () =>
    server.services.db
      .transaction()
      .execute((trx) =>
        requestBooking(server.services, trx, { memberId: member.id, packageId: pkg.id, form }),
      );
  await book();
  return book;
}

async function countWinners(book) {
  const outcomes = await Promise.allSettled(Array.from({ length: GUESTS }, book));
  return outcomes.filter(({ status }) => status === 'fulfilled').length;
}

/** Keeps every guest waiting at their first lock or write, until all of them have got that far. */
async function countWinnersTogether(book) {
  const gate = await server.pool.connect();
  await gate.query('begin; select from room_nights for no key update');
  const winners = countWinners(book);
  const waiting = `select from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock'`;
  while ((await server.pool.query(waiting)).rowCount < GUESTS) await sleep(10);
  await gate.query('commit');
  gate.release();
  return winners;
}

test('the last room goes to one guest', async () => {
  expect(await countWinners(await lastOfTwoRooms())).toBe(1);
});

// PGlite runs one transaction at a time, so it has no race to lose.
const onPostgres = process.env.TEST_DATABASE_URL ? test : test.skip;

onPostgres('it is the lock that does so: without it every guest gets the room', async () => {
  expect(await countWinnersTogether(await lastOfTwoRooms())).toBe(1);

  const { rows } = await server.pool.query(`select pg_get_functiondef('lock_nights'::regproc)`);
  await server.pool.query(rows[0].pg_get_functiondef.replace('for no key update', ''));
  expect(await countWinnersTogether(await lastOfTwoRooms())).toBe(GUESTS);
});
