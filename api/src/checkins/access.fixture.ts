import { createStay } from './checkins.fixture';
import { findPerson } from './find-pass';

const desk = ['host', 'operator'];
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

export default {
  'GET /api/qr': { allow: 'anyone', arrange: onStay(({ code }) => ({ query: { code } })) },
  'GET /api/console/desk/pass': {
    allow: desk,
    arrange: onStay(({ code }) => ({ query: { code } })),
  },
  'GET /api/console/desk/bookings': { allow: [...desk, 'otherHost'] },
  'GET /api/console/desk/missing-outs': { allow: [...desk, 'otherHost'] },
  'GET /api/console/desk/bookings/{id}': {
    allow: desk,
    arrange: onStay(({ params }) => ({ params })),
  },
  'POST /api/console/checkins': {
    allow: desk,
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
    allow: desk,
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
    allow: desk,
    arrange: onStay(async ({ addPerson }) => ({
      body: { ...missed, passId: (await addPerson()).id, div: 'I', time: '09:00' },
    })),
    stale: scannedMeanwhile,
  },
  'POST /api/console/office-visits': {
    allow: desk,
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
