import { TEST_NOW, startTestServer } from '../../testing/test-server';
import { readAttendance } from '../attendance';
import { createStay, outcome } from '../checkins.fixture';
import { recordOfficeScan } from '../office-scans';
import { revokePersonalPass } from '../personal-passes';

let server, stay, person;
beforeAll(async () => (server = await startTestServer()));
beforeEach(async () => {
  server.services.clock.moveTo(new Date(TEST_NOW));
  stay = await createStay(server);
  person = await stay.addPerson({ requiredDays: ['2027-03-08', '2027-03-09'] });
});
afterAll(() => server.stop());

const at = (time) => server.travelTo(`2027-03-${time}+09:00`);
const scan = async (div, code = person.code) => outcome(await stay.scan(undefined, div, { code }));
const pass = (code = person.code) => server.anonymous.call('GET /api/qr', { query: { code } });
const attendance = async (code) => (await pass(code)).body.attendance;
/** What a desk in office mode does: it sends the opposite of where the person is. */
const passDoor = async (code) => scan((await attendance(code)).inside ? 'O' : 'I', code);
const flagged = () => stay.host.ok('GET /api/console/desk/missing-outs');
const correct = (change) =>
  stay.host.call('POST /api/console/office-scans', {
    body: { passId: person.id, div: 'O', day: '2027-03-08', reason: 'CCTV 확인', ...change },
  });

test("a pass adds up its holder's visits today, the unfinished one included", async () => {
  const colleague = await stay.addPerson();
  await scan('I');
  await at('08T12:00:20');
  await scan('O');
  await at('08T13:00:00');
  await scan('I');
  await at('08T13:30:20');

  expect(await attendance()).toEqual({
    todayMinutes: 150,
    requiredMinutes: 240,
    inside: true,
    missingOutDays: [],
  });
  expect(await attendance(colleague.code)).toMatchObject({ todayMinutes: 0, inside: false });
  expect(JSON.stringify((await pass()).body)).not.toContain('시험 참가자');
  await at('10T09:00:00');
  expect(await attendance()).toMatchObject({ todayMinutes: 0, requiredMinutes: 0 });
});

test('scans alternate between in and out', async () => {
  const outcomes = [await scan('O'), await scan('I'), await scan('I')];
  await at('08T11:00:00');
  outcomes.push(await scan('O'), await scan('O'));
  expect(outcomes).toEqual(['CHECKIN-0009', 'ok', 'CHECKIN-0005', 'ok', 'CHECKIN-0009']);
});

test('at the door, an evening that ends past midnight counts and the night does not', async () => {
  for (const time of ['08T19:00:00', '09T00:10:20', '09T09:00:00']) {
    await at(time);
    expect(await passDoor()).toBe('ok');
  }
  expect(await attendance()).toMatchObject({
    earlierDays: [{ day: '2027-03-08', minutes: 310 }],
    todayMinutes: 0,
    inside: true,
    missingOutDays: [],
  });
});

test('A, B, A within three seconds counts A once, though another desk made the second scan', async () => {
  const [colleague, otherDesk] = [await stay.addPerson(), await server.member('OPERATOR')];
  await at('08T11:00:00');
  await passDoor();
  await passDoor(colleague.code);
  await at('08T11:00:03');
  const body = { code: person.code, div: 'O' };
  const { people } = await otherDesk.ok('POST /api/console/checkins', { body });
  expect(people.map(({ inside, scans }) => [inside, scans.length])).toEqual([
    [true, 1],
    [true, 1],
  ]);

  await at('08T11:00:30');
  await passDoor();
  expect(await attendance()).toMatchObject({ inside: false });
});

test('a missing scan out is flagged, blocks nothing, and is mended with a reason', async () => {
  await scan('I');
  await at('09T09:00:00');
  expect(await scan('I')).toBe('ok');
  await at('09T12:00:00');
  expect(await scan('O')).toBe('ok');
  expect((await attendance()).missingOutDays).toEqual(['2027-03-08']);

  await at('12T09:00:00');
  expect(await flagged()).toMatchObject([{ passId: person.id, day: '2027-03-08' }]);
  expect(outcome(await correct({ time: '15:01', reason: '' }))).toBe('COMMON-0002');
  expect(outcome(await correct({ time: '09:00' }))).toBe('CHECKIN-0014');
  expect(outcome(await correct({ time: '15:01', day: '2027-03-11' }))).toBe('CHECKIN-0004');
  expect(outcome(await correct({ time: '15:01' }))).toBe('ok');

  const [first] = (await readAttendance(server.services, server.services.db, [person.id])).get(
    person.id,
  );
  expect(first).toMatchObject({ minutes: 300, missingOut: false, corrected: true });
  expect(await flagged()).toEqual([]);
});

describe('a correction', () => {
  const visit = (from, to) =>
    stay.host.call('POST /api/console/office-visits', {
      body: { passId: person.id, day: '2027-03-08', from, to, reason: 'CCTV 확인' },
    });
  async function doorAt(...times) {
    for (const time of times) await at(`08T${time}`).then(() => passDoor());
    await at('09T12:00:00');
  }
  const worked = (minutes) => ({
    earlierDays: [{ day: '2027-03-08', minutes }],
    missingOutDays: [],
  });

  test.each([
    ['as one visit', () => visit('09:00', '18:00')],
    [
      'scan by scan',
      () => correct({ div: 'I', time: '09:00' }).then(() => correct({ time: '18:00' })),
    ],
  ])('of a lone 18:00 scan to 09:00-18:00, %s, gives nine hours and no flag', async (_, mend) => {
    await doorAt('18:00:25');
    const { body } = await mend();

    expect(body.people[0].scans.map(({ div }) => div)).toEqual(['I', 'O', 'O']);
    expect(await attendance()).toMatchObject(worked(540));
    expect(await flagged()).toEqual([]);
    const log = server.services.db.selectFrom('auditLog').select('detail').orderBy('id', 'desc');
    expect((await log.executeTakeFirst()).detail).toMatch(
      /0분 .* → 9시간 \(09:00~18:00\) · 사유: CCTV/,
    );
  });

  test('of a whole visit replaces the scans during it', async () => {
    await doorAt('12:00:00', '13:00:00', '17:30:00');
    await visit('09:00', '18:00');
    expect(await attendance()).toMatchObject(worked(540));
  });

  test('may end where an earlier correction began', async () => {
    await at('09T12:00:00');
    await visit('13:00', '18:00');
    await visit('09:00', '13:00');
    expect(await attendance()).toMatchObject(worked(540));
  });

  test.each([
    ['under the evening it ends', () => correct({ time: '00:10' })],
    ['under its own date', () => correct({ day: '2027-03-09', time: '00:10' })],
    ['as a whole visit', () => visit('19:00', '00:10')],
  ])('may cross midnight: %s', async (_, mend) => {
    const evening = { passId: person.id, div: 'I', at: new Date('2027-03-08T19:00+09:00') };
    await recordOfficeScan(server.services, server.services.db, evening);
    await at('09T12:00:00');
    expect(outcome(await mend())).toBe('ok');
    expect(await attendance()).toMatchObject({ ...worked(310), todayMinutes: 0 });
  });

  test('does not credit a night by a slip', async () => {
    await doorAt('19:00:00');
    const slips = [
      correct({ day: '2027-03-09', time: '09:00' }),
      visit('10:00', '09:00'),
      visit('09:00', '09:00'),
      visit('20:00', '22:00'),
    ];
    expect((await Promise.all(slips)).map(outcome)).toEqual(Array(4).fill('CHECKIN-0014'));
  });
});

test('whoever works past midnight on the check-out day can scan out, but not in again', async () => {
  await at('10T21:00:00');
  await passDoor();
  await at('11T00:30:20');
  expect([await passDoor(), await passDoor()]).toEqual(['ok', 'CHECKIN-0004']);
  expect((await attendance()).earlierDays).toEqual([{ day: '2027-03-10', minutes: 210 }]);
});

test('a correction cannot lie in the future', async () => {
  await scan('I');
  expect((await correct({ time: '18:00' })).body.message).toBe('아직 오지 않은 시각입니다.');
});

test("the booking's own pass stands for the booker alone", async () => {
  expect(await attendance(stay.code)).toBeNull();
  const booker = await stay.addPerson({ ofBooker: true });
  await stay.scan(stay.desk, 'I');

  expect(await attendance(booker.code)).toMatchObject({ inside: true });
  expect(await attendance()).toMatchObject({ inside: false });
});

test("a swapped participant's pass stops working", async () => {
  await revokePersonalPass(server.services, server.services.db, person.id);
  expect([outcome(await pass()), await scan('I')]).toEqual(['CHECKIN-0013', 'CHECKIN-0013']);
});

test('a guest who has been in the office cannot cancel, unless that scan is undone', async () => {
  const cancel = () => stay.member.call('POST /api/booking/{id}/cancel', { params: stay.params });
  const { people } = (await stay.scan(undefined, 'I', { code: person.code })).body;
  expect((await cancel()).status).toBe(409);

  const undoing = { params: { id: people[0].scans[0].id }, body: { reason: '잘못 찍음' } };
  await stay.host.ok('POST /api/console/office-scans/{id}/undo', undoing);
  expect((await cancel()).status).toBe(200);
});
