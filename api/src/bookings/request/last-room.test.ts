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

const withoutLocks = {
  transformQuery: ({ node }) => ({ ...node, endModifiers: undefined }),
  transformResult: async ({ result }) => result,
};

/** Keeps each guest waiting, after counting the rooms, until all of them have counted. */
function countTogether() {
  const waiting = [];
  return {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      if (result.rows[0]?.held === undefined) return result;
      await new Promise((resume) => {
        if (waiting.push(resume) === GUESTS) waiting.forEach((each) => each());
      });
      return result;
    },
  };
}

/** PGlite's single connection is itself the lock. Outside a transaction, guests take turns at it. */
function withoutTransactions(db) {
  return Object.assign(db, { transaction: () => ({ execute: (work) => work(db) }) });
}

/** How many guests get the last of two rooms. */
async function race(db) {
  const pkg = await createPackage(server, { room: { defaultRooms: 2 } });
  const request = { memberId: member.id, packageId: pkg.id, form: bookingForm(pkg) };
  await requestBooking(server.services, request);
  const outcomes = await Promise.allSettled(
    Array.from({ length: GUESTS }, () => requestBooking({ ...server.services, db }, request)),
  );
  return outcomes.filter(({ status }) => status === 'fulfilled').length;
}

test('the lock alone gives the last room to one guest', async () => {
  expect(await race(server.services.db)).toBe(1);
});

test('without the lock every guest gets it', async () => {
  const unlocked = server.services.db.withPlugin(withoutLocks);
  const db = process.env.TEST_DATABASE_URL
    ? unlocked.withPlugin(countTogether())
    : withoutTransactions(unlocked);
  expect(await race(db)).toBe(GUESTS);
});
