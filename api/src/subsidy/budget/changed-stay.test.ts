import { createBooking } from '../../bookings/bookings.fixture';
import { askChange, changeBooking, previewChange } from '../../bookings/changes/changes.fixture';
import { setWeekendPrice } from '../../catalog/packages.fixture';
import { outcome } from '../../checkins/checkins.fixture';
import { readSheet } from '../../settlement/settlement.fixture';
import { TEST_NOW, startTestServer } from '../../testing/test-server';
import {
  ACCOUNT,
  claimFor,
  createProgramme,
  createTeam,
  decide,
  join,
  readSeat,
  subsidisedPackage,
} from '../subsidy.fixture';

/** 50,000 a night for each person, from three nights. */
const RULE = {
  ...{ minNights: 3, maxPaidNights: null, nightRule: 'all', perNight: 50_000, lodgingCap: null },
  ...{ flightCap: 0, leisureCap: 0, overallCap: null },
};

let server;
beforeAll(async () => (server = await startTestServer()));
beforeEach(() => server.travelTo(TEST_NOW));
afterAll(() => server.stop());

const teamUnder = async (budget, fields) =>
  createTeam(server, {
    programme: await createProgramme(server, { budget, rule: RULE }),
    ...fields,
  });
const committed = async ({ programme }) => {
  const { budget, remaining } = await programme.read();
  return budget - remaining;
};

test("the subsidy counts each night's price", async () => {
  const programme = await createProgramme(server, { rule: { ...RULE, perNight: 500_000 } });
  const offer = await subsidisedPackage(server, programme);
  await setWeekendPrice(offer.host, offer.pkg.room, 150_000);
  await createBooking(server, { ...offer, startDate: '2027-03-25', endDate: '2027-03-28' });
  expect(await committed({ programme })).toBe(400_000);
});

test('a change shows what is gained or lost, and reserves again under the frozen rule', async () => {
  const team = await teamUnder(10_000_000);
  const colleague = await join(server, team);
  const { code, officer, read } = team.programme;
  const saved = await read();
  await officer.ok('PUT /api/console/subsidy/programmes/{code}', {
    params: { code },
    body: { ...saved, rule: { ...saved.rule, perNight: 1000 } },
  });

  const later = { startDate: '2027-04-05', endDate: '2027-04-09' };
  expect((await changeBooking(team, later)).subsidy).toMatchObject({
    before: 300_000,
    after: 400_000,
  });
  expect(await committed(team)).toBe(400_000);
  const { stay, attendance } = await readSeat(colleague);
  expect(stay).toMatchObject({ ...later, deadline: '2027-04-16' });
  expect(attendance[0].day).toBe('2027-04-06');
  await server.mailTo(colleague.member.email, /예약이 변경/);

  const { subsidy } = await changeBooking(team, { endDate: '2027-04-07' });
  expect(subsidy).toMatchObject({ after: 0, reasons: [expect.stringContaining('3박')] });
  expect(await committed(team)).toBe(0);
  await changeBooking(team, { endDate: '2027-04-08' });
  expect(await committed(team)).toBe(300_000);
  expect((await team.readTeam()).people).toHaveLength(2);
});

test('a stay that outgrows the budget keeps what it had', async () => {
  const team = await teamUnder(350_000);
  const { subsidy } = await changeBooking(team, { endDate: '2027-03-26' });
  expect(subsidy).toMatchObject({ after: 300_000, reasons: [expect.stringContaining('예산')] });
  expect(await committed(team)).toBe(300_000);
});

test('those who did not apply do not start to, and the roster must fit the party', async () => {
  const declined = await teamUnder(10_000_000, { participants: 0 });
  expect((await previewChange(declined, { endDate: '2027-03-26' })).body.subsidy.after).toBe(0);

  const team = await teamUnder(10_000_000);
  const colleague = await join(server, team);
  expect(outcome(await askChange(team, { headcount: 1 }))).toBe('CHANGE-0007');
  await team.member.ok('DELETE /api/subsidy/people/{id}', { params: colleague.params });
  await changeBooking(team, { headcount: 1 });
  expect(await team.readTeam()).toMatchObject({ seats: 1, headcount: 1 });
});

test('a filed claim forbids changes, and is paid through a bank file with others', async () => {
  const programme = await createProgramme(server);
  const teams = [await createTeam(server, { programme }), await createTeam(server, { programme })];
  const claims = [];
  for (const [at, bank] of ['국민 은행', '가상은행'].entries()) {
    claims.push(await claimFor(server, teams[at].seat, { account: { ...ACCOUNT, bank } }));
  }
  expect(outcome(await askChange(teams[0], { headcount: 1 }))).toBe('CHANGE-0004');

  const { officer } = programme;
  const items = claims.map(({ params }) => params);
  const pay = () => officer.call('POST /api/console/subsidy/payments', { body: { items } });
  const statuses = async () =>
    (await officer.ok('GET /api/console/subsidy/claims')).content.map(({ status }) => status);
  await decide(programme, claims[0], { decision: 'approve' });
  expect(outcome(await pay())).toBe('SUBSIDY-0045');
  expect(await statuses()).toEqual(['승인', '심사중']);

  await decide(programme, claims[1], { decision: 'approve' });
  const { content } = await officer.ok('GET /api/console/subsidy/claims');
  expect(content.map(({ isBankUnknown }) => isBankUnknown)).toEqual([false, true]);
  const query = { layout: 'hana', id: items.map(({ id }) => id) };
  const file = await officer.call('GET /api/console/subsidy/payments/transfer-file', { query });
  expect((await readSheet(file)).rows.map((row) => row.slice(0, 2))).toEqual([
    ['입금은행', '입금계좌번호'],
    ['004', '012345678901'],
    ['가상은행', '012345678901'],
  ]);
  expect(outcome(await pay())).toBe('ok');
  expect(await statuses()).toEqual(['지급완료', '지급완료']);
});
