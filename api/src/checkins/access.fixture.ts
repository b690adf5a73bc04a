import { createStay } from './checkins.fixture';

const desk = ['host', 'operator'];
const body = { reason: '잘못 찍음' };

const onStay =
  (request) =>
  async ({ server, member, host }) =>
    request(await createStay(server, { member, host }));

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
  },
  'POST /api/console/office-scans': {
    allow: desk,
    arrange: onStay(async ({ addPerson }) => ({
      body: { ...body, passId: (await addPerson()).id, div: 'I', day: '2027-03-08', time: '09:00' },
    })),
  },
  'POST /api/console/office-scans/{id}/undo': {
    allow: desk,
    arrange: onStay(async ({ scan, addPerson }) => {
      const card = (await scan(undefined, 'I', { code: (await addPerson()).code })).body;
      return { params: { id: card.people[0].scans[0].id }, body };
    }),
  },
};
