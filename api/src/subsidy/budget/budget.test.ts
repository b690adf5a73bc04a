import { createBooking, requestBooking } from '../../bookings/bookings.fixture';
import { TEST_NOW, startTestServer } from '../../testing/test-server';
import {
  AFTER_DEADLINE,
  CHECK_OUT,
  STAY,
  claimFor,
  createProgramme,
  createTeam,
  decide,
  file,
  join,
  programmeInput,
  readSeat,
  refusalOf,
  subsidisedPackage,
} from '../subsidy.fixture';

/** Three nights of lodging, a flight and leisure, each at its cap. */
const ONE_PERSON = 300_000;

let server;
beforeAll(async () => {
  server = await startTestServer();
});
beforeEach(() => server.travelTo(TEST_NOW));
afterAll(() => server.stop());

const taken = async ({ read }) => {
  const { budget, remaining } = await read();
  return budget - remaining;
};

const noSubsidyReason = async ({ member, params }) =>
  (await member.ok('GET /api/booking/{id}', { params })).noSubsidyReason;

test('100 simultaneous bookings against a budget for 5 reserve exactly 5', async () => {
  const programme = await createProgramme(server, { budget: 5 * ONE_PERSON });
  // Separate packages, so that only the budget's own lock stands between the requests.
  const guests = [];
  for (let count = 0; count < 20; count += 1) {
    guests.push({ member: await server.member(), ...(await subsidisedPackage(server, programme)) });
  }
  const replies = await Promise.all(
    Array.from({ length: 100 }, (_, index) => {
      const { member, pkg } = guests[index % guests.length];
      return requestBooking(member, pkg, { ...STAY, headcount: 1 });
    }),
  );

  expect(replies.map(({ status }) => status)).toEqual(Array(100).fill(200));
  const stays = await Promise.all(guests.map(({ member }) => member.ok('GET /api/subsidy/mine')));
  expect(stays.flat().filter(({ status }) => status !== '대상아님')).toHaveLength(5);
  expect((await programme.read()).remaining).toBe(0);
});

test('once the budget has run out the estimate says so, and a stale promise books nothing', async () => {
  const programme = await createProgramme(server, { budget: ONE_PERSON });
  const { pkg } = await createTeam(server, { programme, participants: 1 });
  const estimate = await server.anonymous.ok('POST /api/subsidy/estimate', {
    body: { programme: programme.code, ...STAY, participants: 1, costs: { lodging: 300_000 } },
  });
  expect(estimate).toMatchObject({
    eligible: false,
    amount: 0,
    reasons: ['예산이 모두 소진되었습니다.'],
  });

  const member = await server.member();
  const reply = await requestBooking(member, pkg, { ...STAY, expectedSubsidy: 150_000 });
  expect(refusalOf(reply)).toEqual([409, 'SUBSIDY-0003']);
  expect(await member.ok('GET /api/booking')).toEqual([]);
});

test('a budget that covers the estimate but not what is held says why, and who would fit', async () => {
  const reasons = async (budget, participants) => {
    const { code: programme } = await createProgramme(server, { budget });
    const body = { programme, ...STAY, participants, costs: { lodging: 100_000 } };
    return (await server.anonymous.ok('POST /api/subsidy/estimate', { body })).reasons;
  };
  expect(await reasons(100_000, 1)).toEqual([
    expect.stringMatching(/남은 예산이 100,000원.*1인당 250,000원이 필요합니다\.$/),
  ]);
  expect(await reasons(450_000, 4)).toEqual([
    expect.stringMatching(/1인당 175,000원, 모두 700,000원.*2명까지는/),
  ]);
});

test('a government package with no programme is booked as specified, with no subsidy', async () => {
  const offer = await subsidisedPackage(server, { code: null });
  const { member, params, booking } = await createBooking(server, { ...offer, ...STAY });
  expect(booking.totalPrice).toBe(309_000);
  expect(await member.ok('GET /api/subsidy/bookings/{id}', { params })).toEqual({ team: null });
  expect(await noSubsidyReason({ member, params })).toContain('연결된 지원사업이 없습니다');
});

test.each([
  [{ endDate: '2027-03-23' }, '2박 이상'],
  [{ employerRegion: '제주특별자치도' }, '근무지가 제주'],
  [{ participants: 0 }, '신청한 인원이 없습니다'],
])('a stay with %j is booked, reserves nothing and says why', async (fields, reason) => {
  const { team, programme, ...booked } = await createTeam(server, fields);
  expect(await noSubsidyReason(booked)).toContain(reason);
  const { text } = await server.mailTo(booked.member.email, /요청이 접수/);
  expect(text).toMatch(new RegExp(`지원금이 없습니다.*${reason}`));
  expect(team).toMatchObject({
    status: '대상아님',
    reasons: [expect.stringContaining(reason)],
    people: [],
  });
  expect(await taken(programme)).toBe(0);
});

test('more participants than guests is refused', async () => {
  const { pkg } = await subsidisedPackage(server, await createProgramme(server));
  const reply = await requestBooking(await server.member(), pkg, { ...STAY, participants: 3 });
  expect(refusalOf(reply)).toEqual([400, 'SUBSIDY-0004']);
});

test.each([
  [
    'an unpaid cancellation',
    '승인대기',
    ({ member, params }) => member.ok('POST /api/booking/{id}/cancel', { params }),
  ],
  [
    'a paid cancellation',
    '결제완료',
    ({ member, params }) => member.ok('POST /api/booking/{id}/cancel', { params }),
  ],
  [
    'a rejection',
    '승인대기',
    ({ host, params }) =>
      host.ok('POST /api/console/bookings/{id}/reject', { params, body: { reason: '점검' } }),
  ],
  ['expiry', '결제대기', () => server.travelTo('2027-03-10T00:00:00+09:00')],
  ['a missed deadline', '결제완료', () => server.travelTo(AFTER_DEADLINE)],
])('%s releases the budget, once', async (_, status, end) => {
  const booked = await createTeam(server, { status });
  expect([booked.booking.totalPrice, booked.team.expectedIfFull]).toEqual([309_000, 300_000]);
  expect(await noSubsidyReason(booked)).toBeNull();
  expect(await taken(booked.programme)).toBe(2 * ONE_PERSON);
  await end(booked);
  expect(await taken(booked.programme)).toBe(0);
  await server.travelTo('2027-05-01T00:00:00+09:00');
  expect(await taken(booked.programme)).toBe(0);
});

test("the deadline releases only what was not claimed, and payment releases a claim's rest", async () => {
  const booked = await createTeam(server);
  const { programme } = booked;
  const claim = await claimFor(server, await join(server, booked));
  await server.travelTo('2027-04-01T23:59:00+09:00');
  expect(await taken(programme)).toBe(2 * ONE_PERSON);
  await server.travelTo(AFTER_DEADLINE);
  expect(await taken(programme)).toBe(ONE_PERSON);

  await decide(programme, claim, { decision: 'approve', amount: 120_000, note: '일부 불인정' });
  await decide(programme, claim, { decision: 'pay' });
  expect((await programme.read()).spending).toEqual({
    reserved: 0,
    claimed: 0,
    approved: 0,
    paid: 120_000,
  });
});

describe('on check-out day, with a claim filed', () => {
  async function claimed() {
    // With no office hours there is no scan, which would bar the guest from cancelling anyway.
    const rule = { officeHoursPerDay: 0, documents: [] };
    const booked = await createTeam(server, { programme: await createProgramme(server, { rule }) });
    await server.travelTo(CHECK_OUT);
    await file(booked.seat);
    return { ...booked, claim: { params: { id: (await readSeat(booked.seat)).claim.id } } };
  }

  test('the guest is told that they cannot cancel, and cannot, before or after it is paid', async () => {
    const { member, params, programme, claim } = await claimed();
    const cancel = () => member.call('POST /api/booking/{id}/cancel', { params });
    expect((await member.ok('GET /api/booking/{id}', { params })).claimFiled).toBe(true);
    expect((await member.ok('GET /api/booking/{id}/refund', { params })).obstacle).toContain(
      '지원금을 청구한 예약',
    );
    expect(refusalOf(await cancel())).toEqual([409, 'BOOKING-0021']);
    await decide(programme, claim, { decision: 'approve' });
    await decide(programme, claim, { decision: 'pay' });
    expect(refusalOf(await cancel())).toEqual([409, 'BOOKING-0021']);
  });

  test("the host's cancellation closes the claim and frees the budget", async () => {
    const { host, params, programme, seat } = await claimed();
    await host.ok('POST /api/console/bookings/{id}/cancel', { params, body: { reason: '단수' } });
    expect((await readSeat(seat)).claim.status).toBe('반려');
    expect(await taken(programme)).toBe(0);
  });
});

test('a booking keeps the rule that it was made under', async () => {
  const { seat, programme } = await createTeam(server);
  await programme.officer.ok('PUT /api/console/subsidy/programmes/{code}', {
    params: { code: programme.code },
    body: { ...programmeInput({ rule: { perNight: 1000, documents: ['새 서류'] } }), version: 1 },
  });
  await claimFor(server, seat);
  expect((await readSeat(seat)).claim.requested).toBe(150_000);
});
