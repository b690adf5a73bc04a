import { createPackage } from '../catalog/packages.fixture';
import { createStay } from './checkins.fixture';
import { findPerson } from './find-pass';

const hosts = ['host', 'operator'];
const desk = [...hosts, 'desk'];
const anyPost = [...desk, 'partner'];
const body = { reason: '잘못 찍음' };
const missed = { ...body, day: '2027-03-08' };

const onStay =
  (request) =>
  async ({ server, member, host }) =>
    request(await createStay(server, { member, host }));

const undoneByColleague =
  (name) =>
  async ({ operator }, request) => {
    await operator.ok(name, request);
  };

async function scannedMeanwhile({ server, operator }, request) {
  const { code } = await findPerson(server.services.db, request.body.passId);
  const { people } = await operator.ok('GET /api/console/desk/pass', { query: { code } });
  await operator.ok('POST /api/console/checkins', { body: { code, div: 'I' } });
  return people[0].version;
}

async function invitation({ server, host }) {
  const { id } = await createPackage(server, { hostId: host.id });
  return { body: { packageId: id, name: '시험 직원', email: 'invited@example.com' } };
}

export default {
  'GET /api/console/staff': { allow: [...hosts, 'otherHost'] },
  'POST /api/console/staff': { allow: hosts, arrange: invitation },
  'DELETE /api/console/staff/{id}': {
    allow: hosts,
    arrange: async (cast) => ({
      params: await cast.host.ok('POST /api/console/staff', await invitation(cast)),
    }),
    stale: 'A post never changes, and one that has gone is not found',
  },
  'GET /api/qr': { allow: 'anyone', arrange: onStay(({ code }) => ({ query: { code } })) },
  'GET /api/console/desk/pass': {
    allow: anyPost,
    arrange: onStay(({ code }) => ({ query: { code } })),
  },
  'GET /api/console/desk/bookings': { allow: [...anyPost, 'otherHost'] },
  'GET /api/console/desk/missing-outs': { allow: [...hosts, 'otherHost'] },
  'GET /api/console/desk/bookings/{id}': {
    allow: anyPost,
    arrange: onStay(({ params }) => ({ params })),
  },
  'POST /api/console/checkins': {
    allow: anyPost,
    arrange: onStay(({ code, meal }) => ({ body: { code, bookingOptionId: meal, div: 'U' } })),
  },
  'POST /api/console/checkins/{id}/undo': {
    allow: desk,
    arrange: onStay(async ({ scan, room }) => {
      const card = (await scan(room, 'I')).body;
      return { params: { id: card.bookingOptions.flatMap((line) => line.records)[0].id }, body };
    }),
    stale: undoneByColleague('POST /api/console/checkins/{id}/undo'),
  },
  'POST /api/console/desk/bookings/{id}/records': {
    allow: hosts,
    arrange: onStay(({ params, meal }) => ({
      params,
      body: { ...missed, bookingOptionId: meal, div: 'U', time: '09:00' },
    })),
    async stale({ operator }, request) {
      const card = await operator.ok('GET /api/console/desk/bookings/{id}', {
        params: request.params,
      });
      await operator.ok('POST /api/console/desk/bookings/{id}/records', request);
      return card.bookingOptions.find(({ id }) => id === request.body.bookingOptionId).version;
    },
  },
  'POST /api/console/office-scans': {
    allow: hosts,
    arrange: onStay(async ({ addPerson }) => ({
      body: { ...missed, passId: (await addPerson()).id, div: 'I', time: '09:00' },
    })),
    stale: scannedMeanwhile,
  },
  'POST /api/console/office-visits': {
    allow: hosts,
    arrange: onStay(async ({ addPerson }) => ({
      body: { ...missed, passId: (await addPerson()).id, from: '08:00', to: '09:00' },
    })),
    stale: scannedMeanwhile,
  },
  'POST /api/console/office-scans/{id}/undo': {
    allow: desk,
    arrange: onStay(async ({ scan, addPerson }) => {
      const card = (await scan(undefined, 'I', { code: (await addPerson()).code })).body;
      return { params: { id: card.people[0].scans[0].id }, body };
    }),
    stale: undoneByColleague('POST /api/console/office-scans/{id}/undo'),
  },
};
