import { createHash } from 'node:crypto';
import { expect } from '@playwright/test';
import { changeBooking } from '../../api/src/bookings/changes/changes.fixture';
import { addDays, dayInSeoul } from '../../shared/src/rules/dates';
import { OPERATOR, clientFor } from '../support/topology';
import { createTrader, openShop } from '../support/trade';

const MEMBER = 'member@example.com';
/** QA's scenarios are real records: a paid claim, one sent back, a team, scans and every status. */
const SCENARIOS = {
  'mf-subsidy': ['paid', 'sent-back', 'team'],
  'mf-qrcode': ['office'],
  'mf-account': ['every-status'],
};
const ACCOUNTS = Object.entries(SCENARIOS).flatMap(([remote, names]) =>
  names.map((name) => `${name}.${remote}@example.com`),
);

/** Has a demo site store bookings, payments, a refund, files and claims. Gives its shop. */
export async function storeRecords({ url }) {
  const [member, operator] = [await clientFor(url, MEMBER), await clientFor(url, OPERATOR)];
  const shop = await openShop(operator);
  const { trade } = createTrader({ operator, shop, cardWindowUrl: `${url}/demo/toss/window` });
  await trade(member, { byCard: true });
  const { id } = await trade(member, { daysAhead: 20 });
  await member.ok('POST /api/booking/{id}/cancel', { params: { id }, body: {} });
  for (const [remote, [scenario]] of Object.entries(SCENARIOS)) {
    await member.ok('POST /demo/scenario', {
      body: { remote, scenario, role: 'member', logIn: false },
    });
  }
  return shop;
}

/** Asks for a room of the shop, for one night well ahead. */
export function requestRoom(member, { packageId, optionId }) {
  const startDate = addDays(dayInSeoul(new Date()), 40);
  const stay = { startDate, endDate: addDays(startDate, 1), headcount: 1 };
  const form = { ...stay, optionId, optionQuantity: 1, privacy: 'on' };
  return member.ok('POST /api/booking/{packageId}', { params: { packageId }, form });
}

/** Adds a night to the booking that was paid by card, and finds the books exact afterwards. */
export async function changeStoredBooking({ url }) {
  const [member, operator] = [await clientFor(url, MEMBER), await clientFor(url, OPERATOR)];
  const { id } = (await member.ok('GET /api/booking')).find(({ status }) => status === '결제완료');
  const read = () => member.ok('GET /api/booking/{id}', { params: { id } });
  const before = await read();
  const endDate = addDays(before.endDate, 1);
  const { due } = await changeBooking(
    { member, host: operator, params: { id }, read },
    { endDate },
  );
  expect(due).toBeGreaterThan(0);
  expect(await read()).toMatchObject({
    endDate,
    qrCode: before.qrCode,
    totalPrice: before.totalPrice + due,
  });

  const books = await operator.ok('GET /api/console/reconciliation');
  expect(books).toMatchObject({ difference: 0, mismatches: [] });
  expect(books.beforeSettlement).toBeGreaterThan(0);
}

async function digest(client, name, params) {
  const { status, bytes } = await client.call(name, { params });
  expect([name, status]).toEqual([name, 200]);
  return createHash('sha256').update(bytes).digest('hex');
}

const each = (items, read) => Promise.all(items.map(read));

async function readMember(url, email) {
  const member = await clientFor(url, email);
  const { content: inquiries } = await member.ok('GET /api/qna', { query: { size: 9999 } });
  return {
    profile: await member.ok('GET /api/member/profile'),
    bookings: await each(await member.ok('GET /api/booking'), async ({ id }) => {
      const booking = await member.ok('GET /api/booking/{id}', { params: { id } });
      const { status, body } = await member.call('GET /api/qr', {
        query: { code: booking.qrCode },
      });
      const ledger = await member.ok('GET /api/booking/{id}/payments', { params: { id } });
      return {
        booking,
        payments: ledger.payments,
        refunds: ledger.refunds,
        pass: status === 200 && body,
      };
    }),
    inquiries,
    attachments: await each(
      inquiries.flatMap(({ filesUrl }) => filesUrl),
      ({ id }) => digest(member, 'GET /api/qna/file/{fileId}', { fileId: id }),
    ),
    subsidy: await member.ok('GET /api/subsidy/mine'),
  };
}

async function readClaims(officer) {
  const queue = await officer.ok('GET /api/console/subsidy/claims', { query: { size: 100 } });
  return each(queue.content, async ({ id }) => {
    // The account in it is encrypted at rest.
    const review = await officer.ok('GET /api/console/subsidy/claims/{id}', { params: { id } });
    const files = await each(review.documents, ({ id }) =>
      digest(officer, 'GET /api/subsidy/documents/{id}', { id }),
    );
    return { review, files };
  });
}

/** All that `storeRecords` left, as its owners read it, with each file as a hash of its bytes. */
export async function readRecords({ url }, { packageId }) {
  const operator = await clientFor(url, OPERATOR);
  const officer = await clientFor(url, 'officer@example.com');
  const params = { id: packageId };
  const month = addDays(dayInSeoul(new Date()), 10).slice(0, 'YYYY-MM'.length);
  const { content: cards } = await operator.ok('GET /api/package');
  const members = await each([MEMBER, ...ACCOUNTS], (email) => readMember(url, email));
  const records = {
    members,
    claims: await readClaims(officer),
    programmes: await officer.ok('GET /api/console/subsidy/programmes'),
    shop: await operator.ok('GET /api/console/packages/{id}', { params }),
    stock: await operator.ok('GET /api/console/packages/{id}/stock', { params, query: { month } }),
    photo: await digest(operator, `GET ${cards.at(-1).files[0].fileUrl}`),
  };

  // Two empty readings would be equal too.
  const bookings = members.flatMap((member) => member.bookings);
  expect(bookings.flatMap(({ payments }) => payments).length).toBeGreaterThan(5);
  expect(bookings.flatMap(({ refunds }) => refunds)).not.toEqual([]);
  expect(members[0].attachments).toHaveLength(2);
  expect(records.claims.flatMap(({ files }) => files)).not.toEqual([]);
  expect(records.claims.some(({ review }) => review.claim.account?.number)).toBe(true);
  return records;
}
