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

/** Strips the row lock, and keeps each guest waiting after counting until all have counted. */
function withoutLock() {
  const counts = new WeakSet();
  const waiting = [];
  return {
    transformQuery({ node, queryId }) {
      if (!node.endModifiers) return node;
      counts.add(queryId);
      return { ...node, endModifiers: undefined };
    },
    async transformResult({ result, queryId }) {
      if (!counts.has(queryId)) return result;
      await new Promise((resume) => {
        if (waiting.push(resume) === GUESTS) waiting.forEach((each) => each());
      });
      return result;
    },
  };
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
  const { db } = server.services;
  // PGlite's single connection is itself a lock, so there the transaction has to go as well.
  const unlocked = db.withPlugin(withoutLock());
  if (!process.env.TEST_DATABASE_URL) {
    unlocked.transaction = () => ({ execute: (work) => work(unlocked) });
  }
  expect(await race(unlocked)).toBe(GUESTS);
});
