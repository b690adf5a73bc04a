import { parse } from 'csv-parse/sync';
import { TEST_NOW, startTestServer } from '../../testing/test-server';
import {
  ACCOUNT,
  attend,
  claimFor,
  createTeam,
  invite,
  join,
  readSeat,
  refusalOf,
  upload,
} from '../subsidy.fixture';
import { invitationToken } from './invitations';

let server;
beforeAll(async () => {
  server = await startTestServer();
});
beforeEach(() => server.travelTo(TEST_NOW));
afterAll(() => server.stop());

const COLLEAGUE = { name: '동료', email: 'colleague@example.com' };

const accept = (member, token, fields) =>
  member.call('POST /api/subsidy/invitation', {
    body: { token, employerRegion: '서울', consent: true, ...fields },
  });
const preview = ({ member, params }, content) =>
  member.call('POST /api/subsidy/bookings/{id}/roster', {
    params,
    files: [new File([content], '명단.csv')],
  });
const add = ({ member, params }, ...people) =>
  member.call('POST /api/subsidy/bookings/{id}/people', { params, body: { people } });
const swap = ({ member }, { params }) =>
  member.call('PUT /api/subsidy/people/{id}', { params, body: COLLEAGUE });

test('an invited colleague follows the mail, consents, and has a pass of their own', async () => {
  const booked = await createTeam(server);
  const colleague = await server.member();
  const invited = await invite(booked, {
    name: '동료',
    email: ` ${colleague.email.toUpperCase()}`,
  });
  expect(invited.status).toBe('수락대기');
  const [, token] = /token=(\S+)/.exec((await server.mailTo(colleague.email, /초대/)).text);

  expect(refusalOf(await accept(colleague, token, { consent: false }))).toEqual([
    400,
    'SUBSIDY-0022',
  ]);
  expect(refusalOf(await accept(colleague, token, { employerRegion: '제주' }))).toEqual([
    400,
    'SUBSIDY-0023',
  ]);
  expect(refusalOf(await accept(booked.member, token))).toEqual([409, 'SUBSIDY-0021']);
  expect((await accept(colleague, token)).body).toEqual({ participantId: invited.id });
  expect((await accept(colleague, token)).body).toEqual({ participantId: invited.id });
  expect(refusalOf(await accept(await server.member(), token))).toEqual([409, 'SUBSIDY-0015']);

  const { passCode } = await readSeat({ member: colleague, params: { id: invited.id } });
  expect(passCode).toMatch(/^\d{40}$/);
  expect(passCode).not.toBe((await readSeat(booked.seat)).passCode);
  expect((await server.anonymous.call('GET /api/qr', { query: { code: passCode } })).status).toBe(
    200,
  );
});

test('the booker and the officer see who accepted a forwarded invitation', async () => {
  const booked = await createTeam(server);
  const { officer } = booked.programme;
  const stranger = await server.member();
  const { id } = await invite(booked, COLLEAGUE);
  const token = invitationToken(server.services, id);
  const offered = await stranger.ok('GET /api/subsidy/invitation', { query: { token } });
  expect(offered.isOtherAccount).toBe(true);
  await accept(stranger, token);

  const acceptedBy = { name: expect.any(String), email: stranger.email, isOther: true };
  expect((await booked.readTeam()).people).toMatchObject([
    { acceptedBy: { isOther: false } },
    { ...COLLEAGUE, acceptedBy },
  ]);
  expect((await server.mailTo(booked.member.email, /수락/)).text).toContain(stranger.email);
  const { params } = await claimFor(server, { member: stranger, params: { id } });
  const review = await officer.ok('GET /api/console/subsidy/claims/{id}', { params });
  expect(review).toMatchObject({ ...COLLEAGUE, acceptedBy });
  expect((await officer.ok('GET /api/console/subsidy/claims')).content).toMatchObject([
    { acceptedBy },
  ]);
});

test("a link cannot be turned into another person's", async () => {
  const { id } = await invite(await createTeam(server), COLLEAGUE);
  const token = invitationToken(server.services, id + 1).replace(/^\d+/, id);
  expect(refusalOf(await accept(await server.member(), token))).toEqual([404, 'SUBSIDY-0020']);
});

test('the preview names each bad row, and stores neither people nor the file', async () => {
  const booked = await createTeam(server);
  const before = await server.services.files.list('');
  const rows = [
    '이름,이메일,구분',
    '가,not-an-address,',
    `나,${booked.member.email},`,
    '마,d@example..com,',
    '다,c@example.com,',
    '라,,동반자',
  ];
  const { body } = await preview(booked, rows.join('\n'));

  expect(body.rows.map(({ row, problems }) => [row, ...problems])).toEqual([
    [2, expect.stringContaining('형식이 올바르지')],
    [4, expect.stringContaining('형식이 올바르지')],
    [5],
    [6, '예약 인원 2명을 넘습니다. 예약자 시험 회원님도 한 자리를 차지합니다.'],
  ]);
  expect(body.alreadyListed).toEqual(['나']);
  expect((await booked.readTeam()).people).toHaveLength(1);
  expect(await server.services.files.list('')).toEqual(before);
});

test('a second upload skips those who are listed, but not another name at their address', async () => {
  const booked = await createTeam(server);
  await invite(booked, { name: '가', email: 'a@example.com' });
  const { body } = await preview(booked, '이름,이메일\n가,A@example.com\n나,a@example.com');
  expect(body).toMatchObject({
    alreadyListed: ['가'],
    rows: [{ name: '나', problems: [expect.stringContaining('이미 명단에')] }],
  });
});

test('a roster over 2 MB is refused', async () => {
  const reply = await preview(await createTeam(server), ' '.repeat(2 * 1024 * 1024 + 1));
  expect(refusalOf(reply)).toEqual([400, 'FILE-0001']);
});

test('people are added all or none, and two requests cannot share the last seat', async () => {
  const booked = await createTeam(server);
  const refused = await add(booked, COLLEAGUE, { name: '', email: 'b@example.com' });
  expect(refused.body.message).toBe('2번째 사람: 이름이 비어 있습니다.');
  const replies = await Promise.all(
    ['a', 'b', 'c'].map((name) => add(booked, { name, email: `${name}@example.com` })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
  expect((await booked.readTeam()).people).toHaveLength(2);
});

test('a companion takes no seat, no share and no subsidy', async () => {
  const booked = await createTeam(server, { participants: 1 });
  expect((await add(booked, COLLEAGUE)).body.message).toContain('배정받은 1명을 넘습니다');
  const companion = await invite(booked, { name: '가족', companion: true });
  expect(companion).toMatchObject({ status: '동반자', daysRequired: 0 });
  expect((await readSeat(booked.seat)).share.lodging).toBe(300_000);
  const token = invitationToken(server.services, companion.id);
  expect(refusalOf(await accept(await server.member(), token))).toEqual([404, 'SUBSIDY-0020']);
});

test("a swap ends the old participant's link, pass and files, and invites the new one", async () => {
  const booked = await createTeam(server);
  const seat = await join(server, booked);
  const { passCode } = await readSeat(seat);
  const before = await server.services.files.list('');
  await upload(seat);

  expect((await swap(booked, seat)).status).toBe(200);
  const token = invitationToken(server.services, seat.params.id);
  expect(refusalOf(await accept(seat.member, token))).toEqual([404, 'SUBSIDY-0020']);
  expect(
    (await server.anonymous.call('GET /api/qr', { query: { code: passCode } })).status,
  ).not.toBe(200);
  expect(await server.services.files.list('')).toEqual(before);
  expect((await booked.readTeam()).people[1]).toMatchObject({ ...COLLEAGUE, status: '수락대기' });
  expect((await server.mailTo(seat.member.email, /명단에서 빠졌습니다/)).text).toContain(
    booked.pkg.name,
  );
});

test('nobody is swapped once they have scanned in, or after check-in day', async () => {
  const booked = await createTeam(server);
  const seat = await join(server, booked);
  await server.travelTo('2027-03-22T15:00:00+09:00');
  await attend(server, seat, ['2027-03-22']);
  expect((await swap(booked, seat)).body.message).toContain('이미 도착');
  await server.travelTo('2027-03-23T00:00:00+09:00');
  expect(refusalOf(await swap(booked, booked.seat))).toEqual([409, 'SUBSIDY-0014']);
});

test('the booker sees status, hours and spend, but no document, account or pass', async () => {
  const booked = await createTeam(server);
  const seat = await join(server, booked);
  const own = await upload(booked.seat);
  const { document } = await claimFor(server, seat);
  const download = (member, { id }) =>
    member.call('GET /api/subsidy/documents/{id}', { params: { id } });

  expect((await download(booked.member, document)).status).toBe(404);
  expect((await download(seat.member, own)).status).toBe(404);
  expect((await readSeat(seat)).documents).toEqual([document]);

  const team = await booked.readTeam();
  expect(team.people[1]).toMatchObject({ status: '심사중', daysMet: 2, daysRequired: 2 });
  const sheet = await booked.member.ok('GET /api/subsidy/bookings/{id}/export', {
    params: booked.params,
  });
  expect(parse(sheet, { bom: true, columns: true })[1]).toMatchObject({
    '2027-03-23 근무(분)': '300',
    '결제 분담액': '154500',
    '지원금 청구액': '150000',
  });
  for (const secret of [document.name, ACCOUNT.bank, (await readSeat(seat)).passCode]) {
    expect(JSON.stringify(team) + sheet).not.toContain(secret);
  }
});
