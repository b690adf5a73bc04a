import { startTestServer } from '@workation/api/testing/test-server';
import { BOOKING_STATUSES } from '@workation/shared/rules/booking-status';
import { addDays } from '@workation/shared/rules/dates';
import { demoMemberId } from '../quietly';
import { seedDemoOnce } from '../seed';

describe.each([
  ['the first second of a Monday in high summer', '2027-08-02T00:00:00+09:00'],
  ['late on the last Sunday of a year', '2028-12-31T23:30:00+09:00'],
])('seeded at %s', (_, now) => {
  let server, today;
  const as = async (name) =>
    server.logIn(await demoMemberId(server.services, `${name}@example.com`));
  const statuses = (rows) => new Set(rows.map(({ status }) => status));

  beforeAll(async () => {
    server = await startTestServer({ env: { RATE_LIMIT: 'on' } });
    server.services.clock.moveTo(new Date(now));
    today = server.services.clock.today();
    await seedDemoOnce(server.services, server.pool);
    await server.travelTo(server.services.clock.now());
  }, 120_000);
  afterAll(() => server.stop());

  test('the member has every status, a claim to file, inquiries and wishes, and no mail', async () => {
    const member = await as('member');
    expect(statuses(await member.ok('GET /api/booking'))).toEqual(new Set(BOOKING_STATUSES));
    expect([...statuses(await member.ok('GET /api/subsidy/mine'))]).toEqual(
      expect.arrayContaining(['지급완료', '청구가능']),
    );
    const { content } = await member.ok('GET /api/qna');
    expect(content.map(({ answerStatus }) => answerStatus)).toEqual(['N', 'Y', 'Y']);
    expect(await member.ok('GET /api/wishlist')).toHaveLength(4);
    for (const name of ['member', 'host', 'operator', 'officer'])
      expect(await server.allMailTo(`${name}@example.com`)).toEqual([]);
  });

  test('the host has requests, a change, arrivals and inquiries waiting', async () => {
    const host = await as('host');
    const counts = {};
    for (const view of ['approval', 'payment', 'changes', 'arrivals'])
      counts[view] = (
        await host.ok('GET /api/console/bookings', { query: { view } })
      ).totalElements;
    expect(counts).toEqual({ approval: 3, payment: 2, changes: 1, arrivals: 3 });
    const waiting = await host.ok('GET /api/console/inquiries', { query: { answerStatus: 'N' } });
    expect(waiting.content).toHaveLength(2);
  });

  test('the desk staff and the partner keep their posts, and have guests today', async () => {
    const guests = await (await as('staff')).ok('GET /api/console/desk/bookings');
    expect(guests.content).not.toEqual([]);
    await (await as('partner')).ok('GET /api/console/desk/bookings');
  });

  test('the member has a stay to review, and the host reviews to answer', async () => {
    const { waiting, written } = await (await as('member')).ok('GET /api/reviews/mine');
    expect([waiting.length, written.length]).toEqual([1, 1]);
    const query = { state: 'unanswered' };
    const unanswered = await (await as('host')).ok('GET /api/console/reviews', { query });
    expect(unanswered.totalElements).toBeGreaterThan(0);
  });

  test('the officer has claims in every status', async () => {
    const { content } = await (await as('officer')).ok('GET /api/console/subsidy/claims');
    expect(statuses(content)).toEqual(new Set(['심사중', '보완요청', '승인', '지급완료', '반려']));
  });

  test('statements are paid or waiting, and the books and budgets add up', async () => {
    const operator = await as('operator');
    const { content } = await operator.ok('GET /api/console/settlements');
    expect(statuses(content)).toEqual(new Set(['지급완료', '지급대기']));
    expect(await operator.ok('GET /api/console/reconciliation')).toMatchObject({ difference: 0 });
    const { rows } = await server.pool.query(`select code from subsidy_programmes where committed <>
      (select coalesce(sum(held), 0) from subsidy_grants where programme_code = code)`);
    expect(rows).toEqual([]);
  });

  test('the member can still leave two requests unpaid under a programme, and six more', async () => {
    const member = await as('member');
    const { content } = await member.ok('GET /api/package');
    const [plain, subsidised] = content;
    for (const [index, { id }] of [subsidised, subsidised, ...Array(6).fill(plain)].entries()) {
      const params = { packageId: id };
      const { accommodation } = await member.ok('GET /api/package/{packageId}', { params });
      const startDate = addDays(today, index * 3);
      const stay = { startDate, endDate: addDays(startDate, 3), headcount: 1 };
      const room = { optionId: accommodation.options[0].id, optionQuantity: 1 };
      const form = { ...stay, ...room, privacy: 'on', proxy: 'on' };
      await member.ok('POST /api/booking/{packageId}', { params, form });
    }
  });
});
