import { createPackage } from '../catalog/packages.fixture';
import { STAY, bookingForm, createBooking } from './bookings.fixture';
import { askChange, stayOf } from './changes/changes.fixture';
import { readRefundPolicy } from './refund-policy/refund-policy';

export const GUEST = ['member'];
export const ITS_STAFF = ['host', 'operator'];
const ANY_STAFF = ['host', 'otherHost', 'operator'];

/** Arranges a booking of `member` with `host`, and the rest of the request. */
export const onBooking =
  (status, request) =>
  async ({ server, member, host }) => {
    const { params } = await createBooking(server, { status, member, host });
    return { params, ...request };
  };

/** Stale cases: a colleague gets there first, and the status alone refuses the latecomer. */
export const colleagueDoes =
  (name, body) =>
  async ({ operator }, { params }) =>
    void (await operator.ok(name, { params, body }));

/** Reads the booking's version, and then lets `change` happen. */
export const seenBefore = (change) => async (cast, request) => {
  const { params } = request;
  const { version } = await cast.operator.ok('GET /api/console/bookings/{id}', { params });
  await change(cast, request);
  return version;
};

export const colleagueRecordsDeposit = colleagueDoes('POST /api/console/bookings/{id}/deposit', {
  amount: 200_000,
});

export const GOODWILL = { amount: 10_000, reason: '온수 고장', borneBy: 'HOST' };
export const colleagueRefunds = colleagueDoes('POST /api/console/bookings/{id}/refund', GOODWILL);

const RAISED = { bookings: 30, perProgramme: 5, roomNights: 2000 };

export const withReason = { body: { reason: '시설 점검' } };

/** A package that `host` leads, with a booking that `otherHost` took before. */
async function onInheritedPackage({ server, host, otherHost }) {
  const pkg = await createPackage(server, { hostId: otherHost.id });
  await createBooking(server, { pkg, host: otherHost, status: '승인대기' });
  await leadPackage(server, pkg.id, host);
  return { params: { id: pkg.id } };
}

const leadPackage = ({ services }, id, host) =>
  services.db.updateTable('packages').set({ hostId: host.id }).where('id', '=', id).execute();

const onQuote = async ({ server }) => {
  const { id, room } = await createPackage(server);
  const options = [{ id: room.id, quantity: 1 }];
  return { params: { packageId: id }, body: { ...STAY, headcount: 2, options } };
};

const LONGER = { endDate: '2027-03-25' };

async function onLongerStay({ server, member, host }) {
  const booked = await createBooking(server, { member, host });
  return { params: booked.params, body: stayOf(booked, LONGER) };
}

async function askedChange({ server, member, host }) {
  return (await askChange(await createBooking(server, { member, host }), LONGER)).body;
}

const onChange = async (cast) => ({ params: { id: (await askedChange(cast)).id } });

export default {
  'GET /api/console/packages/{id}/calendar': {
    allow: ITS_STAFF,
    async arrange({ server, member, host }) {
      const { pkg } = await createBooking(server, { member, host });
      return { params: { id: pkg.id }, query: { from: STAY.startDate, days: 7 } };
    },
  },
  'PUT /api/booking/{id}/contact': {
    allow: GUEST,
    arrange: onBooking('결제완료', {
      body: { phone: '010-1234-5678', arrivalTime: '18:30', note: '늦습니다.' },
    }),
    async stale({ member }, { params }) {
      const { contact } = await member.ok('GET /api/booking/{id}', { params });
      await member.ok('PUT /api/booking/{id}/contact', {
        params,
        body: { note: '다른 탭에서 고침' },
      });
      return contact.version;
    },
  },
  'POST /api/booking/{id}/transfer': {
    allow: GUEST,
    async arrange({ server, member, host }) {
      const pkg = await createPackage(server, { hostId: host.id, instantBooking: true });
      return {
        params: (await createBooking(server, { member, host, pkg, status: '승인대기' })).params,
      };
    },
  },
  'POST /api/package/{packageId}/quote': { allow: 'anyone', arrange: onQuote },
  'POST /api/package/{packageId}/base-quote': { allow: 'anyone', arrange: onQuote },
  'POST /api/booking/{id}/changes/preview': { allow: GUEST, arrange: onLongerStay },
  'POST /api/booking/{id}/changes': { allow: GUEST, arrange: onLongerStay },
  'POST /api/booking/{id}/changes/{changeId}/cancel': {
    allow: GUEST,
    async arrange(cast) {
      const { bookingId, id } = await askedChange(cast);
      return { params: { id: bookingId, changeId: id } };
    },
  },
  'POST /api/console/changes/{id}/approve': {
    allow: ITS_STAFF,
    arrange: onChange,
    stale: colleagueDoes('POST /api/console/changes/{id}/reject'),
  },
  'POST /api/console/changes/{id}/reject': {
    allow: ITS_STAFF,
    arrange: onChange,
    stale: colleagueDoes('POST /api/console/changes/{id}/approve'),
  },
  'POST /api/console/bookings/{id}/no-show': {
    allow: ITS_STAFF,
    async arrange(cast) {
      const request = await onBooking('결제완료', withReason)(cast);
      cast.server.services.clock.moveTo(new Date('2027-03-23T10:00:00+09:00'));
      // The host logs in again on the new day.
      await cast.host.ok('GET /api/console/bookings/counts');
      return request;
    },
    stale: seenBefore(colleagueRefunds),
  },
  'POST /api/console/bookings/{id}/deadline': {
    allow: ITS_STAFF,
    arrange: onBooking('결제대기', { body: { until: '2027-03-15' } }),
    stale: colleagueRecordsDeposit,
  },
  'POST /api/booking/{packageId}': {
    allow: 'members',
    async arrange({ server, host }) {
      const pkg = await createPackage(server, { hostId: host.id });
      return { params: { packageId: pkg.id }, form: bookingForm(pkg) };
    },
  },
  'GET /api/booking': { allow: 'members' },
  'GET /api/member/bookings': {
    allow: 'members',
    arrange: () => ({ query: { page: 0, size: 5 } }),
  },
  'GET /api/console/members/{id}/booking-limits': {
    allow: ['operator'],
    arrange: ({ member }) => ({ params: { id: member.id } }),
  },
  'PUT /api/console/members/{id}/booking-limits': {
    allow: ['operator'],
    arrange: ({ member }) => ({ params: { id: member.id }, body: RAISED }),
    async stale({ operator }, { params }) {
      const { version } = await operator.ok('GET /api/console/members/{id}/booking-limits', {
        params,
      });
      const body = { ...RAISED, bookings: 50 };
      await operator.ok('PUT /api/console/members/{id}/booking-limits', { params, body });
      return version;
    },
  },
  'GET /api/booking/{id}': { allow: GUEST, arrange: onBooking('결제완료') },
  'GET /api/booking/{id}/refund': { allow: GUEST, arrange: onBooking('결제완료') },
  'GET /api/booking/{id}/calendar': { allow: GUEST, arrange: onBooking('결제완료') },
  'POST /api/booking/{id}/cancel': { allow: GUEST, arrange: onBooking('승인대기', withReason) },
  'GET /api/refund-rules': { allow: 'anyone' },
  'GET /api/refund-schedule': {
    allow: 'anyone',
    arrange: () => ({ query: { ...STAY, subtotal: 200_000, surcharge: 6000 } }),
  },
  'GET /api/console/bookings': {
    allow: ANY_STAFF,
    arrange: () => ({ query: { view: 'all', q: '속초', from: STAY.startDate } }),
  },
  'GET /api/console/bookings/counts': { allow: ANY_STAFF },
  'GET /api/console/bookings/export': { allow: ANY_STAFF },
  'GET /api/console/packages/{id}/stranded-bookings': {
    allow: ITS_STAFF,
    arrange: onInheritedPackage,
  },
  'POST /api/console/packages/{id}/take-over': {
    allow: ['operator', 'host'],
    arrange: async (cast) => ({ ...(await onInheritedPackage(cast)), ...withReason }),
    async stale({ server, operator }, { params }) {
      const seen = await operator.ok('GET /api/console/packages/{id}/stranded-bookings', {
        params,
      });
      await leadPackage(server, params.id, await server.member('HOST'));
      return seen.version;
    },
  },
  'GET /api/console/dashboard': {
    allow: ANY_STAFF,
    arrange: () => ({ query: { month: '2027-03' } }),
  },
  'GET /api/console/bookings/{id}': { allow: ITS_STAFF, arrange: onBooking('승인대기') },
  'POST /api/console/bookings/{id}/approve': {
    allow: ITS_STAFF,
    arrange: onBooking('승인대기'),
    stale: colleagueDoes('POST /api/console/bookings/{id}/reject', withReason.body),
  },
  'POST /api/console/bookings/{id}/reject': {
    allow: ITS_STAFF,
    arrange: onBooking('승인대기', withReason),
    stale: colleagueDoes('POST /api/console/bookings/{id}/approve'),
  },
  'POST /api/console/bookings/{id}/cancel': {
    allow: ITS_STAFF,
    arrange: onBooking('결제대기', withReason),
    stale: seenBefore(colleagueRecordsDeposit),
  },
  'GET /api/console/refund-rules': { allow: ['operator'] },
  'PUT /api/console/refund-rules': {
    allow: ['operator'],
    arrange: async ({ server }) => ({ body: await readRefundPolicy(server.services.db) }),
    async stale({ operator }, { body }) {
      await operator.ok('PUT /api/console/refund-rules', { body: { ...body, graceHours: 12 } });
      return body.version;
    },
  },
};
