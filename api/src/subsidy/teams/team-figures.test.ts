import { TEST_NOW, startTestServer } from '../../testing/test-server';
import {
  AFTER_DEADLINE,
  attend,
  claimFor,
  createProgramme,
  createTeam,
  decide,
  invite,
  join,
  upload,
} from '../subsidy.fixture';

let server;
beforeAll(async () => {
  server = await startTestServer();
});
beforeEach(() => server.travelTo(TEST_NOW));
afterAll(() => server.stop());

test('the figures follow the roster, the hours, the decisions and the deadline', async () => {
  const booked = await createTeam(server);
  const figures = async () => {
    const { expected, expectedForReceipts } = await booked.readTeam();
    return [expected, expectedForReceipts];
  };
  expect(booked.team).toMatchObject({ expected: 150_000, expectedIfFull: 300_000 });
  const colleague = await join(server, booked);
  expect(await figures()).toEqual([300_000, 0]);

  await attend(server, booked.seat, ['2027-03-23']);
  await upload(colleague, '영수증');
  const claim = await claimFor(server, colleague, { flight: 80_000 });
  expect(await figures()).toEqual([100_000 + 150_000, 80_000]);
  await decide(booked.programme, claim, { decision: 'approve', amount: 120_000, note: '감액' });
  expect(await figures()).toEqual([100_000 + 120_000, 0]);
  await server.travelTo(AFTER_DEADLINE);
  expect(await figures()).toEqual([120_000, 0]);
  await decide(booked.programme, claim, { decision: 'reject', note: '중복' });
  expect(await figures()).toEqual([0, 0]);
});

test.each([
  [{}, true],
  [{ allowedMissedDays: 2 }, false],
  [{ officeHoursPerDay: 0 }, false],
])('under %j, a stay with only a room lacks an office: %s', async (rule, lacksOffice) => {
  const { team } = await createTeam(server, { programme: await createProgramme(server, { rule }) });
  expect(team.lacksOffice).toBe(lacksOffice);
});

test('empty seats are mentioned three days and one day before check-in, until they are taken', async () => {
  const [idle, prompt, alone] = [
    await createTeam(server),
    await createTeam(server),
    await createTeam(server, { participants: 1 }),
  ];
  const reminders = async ({ member }) =>
    (await server.allMailTo(member.email)).filter(({ subject }) => /비어 있습니다/.test(subject));
  const counts = async (day) => {
    await server.travelTo(`2027-03-${day}T12:00:00+09:00`);
    return Promise.all([idle, prompt, alone].map(async (team) => (await reminders(team)).length));
  };
  expect(await counts(18)).toEqual([0, 0, 0]);
  expect(await counts(19)).toEqual([1, 1, 0]);
  await invite(prompt, { name: '동료', email: 'colleague@example.com' });
  expect(await counts(20)).toEqual([1, 1, 0]);
  expect(await counts(21)).toEqual([2, 1, 0]);
  expect(await counts(22)).toEqual([2, 1, 0]);
  expect((await reminders(idle))[0].text).toMatch(/3월 22일.*150,000원.*300,000원/s);
});
