import { parse } from 'csv-parse/sync';
import { TEST_NOW, startTestServer } from '../../testing/test-server';
import { subsidyPrivacy } from '../privacy';
import {
  ACCOUNT,
  AFTER_DEADLINE,
  CHECK_OUT,
  attend,
  claimFor,
  createProgramme,
  createTeam,
  decide,
  file,
  join,
  readSeat,
  refusalOf,
  upload,
} from '../subsidy.fixture';

let server;
beforeAll(async () => {
  server = await startTestServer();
});
beforeEach(() => server.travelTo(TEST_NOW));
afterAll(() => server.stop());

const review = ({ officer }, { params }) =>
  officer.ok('GET /api/console/subsidy/claims/{id}', { params });

describe('filing', () => {
  test('adds receipts to what the booking and the scans say, and only once', async () => {
    const { seat } = await createTeam(server);
    await attend(server, seat);
    await server.travelTo(CHECK_OUT);
    const receipts = { flight: 130_000, leisure: 20_000 };

    expect((await file(seat, receipts)).body.message).toBe(
      '다음 서류를 올려 주세요: 재직증명서, 영수증',
    );
    await upload(seat);
    await upload(seat, '영수증');
    expect(refusalOf(await file(seat, { account: undefined }))).toEqual([400, 'SUBSIDY-0042']);
    expect(refusalOf(await file(seat, { employerRegion: '제주' }))).toEqual([400, 'SUBSIDY-0023']);
    const replies = await Promise.all([file(seat, receipts), file(seat, receipts)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await readSeat(seat)).claim).toMatchObject({ status: '심사중', requested: 270_000 });
  });

  test.each([
    ['2027-03-24T23:59:00+09:00', '3월 25일 (목)부터'],
    [AFTER_DEADLINE, '4월 1일 (목)이 지났습니다'],
  ])('is refused at %s', async (instant, reason) => {
    const { seat } = await createTeam(server);
    await upload(seat);
    await server.travelTo(instant);
    expect((await file(seat)).body).toMatchObject({
      errorCode: 'SUBSIDY-0040',
      message: expect.stringContaining(reason),
    });
  });

  test.each([
    [{}, 100_000],
    [{ allowedMissedDays: 1 }, 150_000],
    [{ officeDays: 'except-departure' }, 50_000],
  ])('after missing one office day under %j comes to %d', async (rule, requested) => {
    const { seat } = await createTeam(server, {
      programme: await createProgramme(server, { rule }),
    });
    await attend(server, seat, ['2027-03-23']);
    await upload(seat);
    await server.travelTo(CHECK_OUT);
    await file(seat);
    expect((await readSeat(seat)).claim.requested).toBe(requested);
  });

  test('keeps the account encrypted, masks it on screen and fixes the documents', async () => {
    const { seat } = await createTeam(server);
    const { document } = await claimFor(server, seat, {
      account: { ...ACCOUNT, number: '０１２ 345-678901' },
    });
    const stored = await server.services.db.selectFrom('subsidyClaims').selectAll().execute();
    expect(JSON.stringify(stored)).not.toMatch(/678901|가상은행/);
    expect((await readSeat(seat)).claim.account.number).toBe('********8901');
    const removal = await seat.member.call('DELETE /api/subsidy/documents/{id}', {
      params: { id: document.id },
    });
    expect(refusalOf(removal)).toEqual([409, 'SUBSIDY-0044']);
  });

  test('is reminded at check-out, and three days and one day before the deadline', async () => {
    const booked = await createTeam(server);
    const prompt = await join(server, booked);
    await claimFor(server, prompt);
    for (const day of ['03-26', '03-29', '03-29', '03-30', '03-31', '04-01']) {
      await server.travelTo(`2027-${day}T12:00:00+09:00`);
    }
    const daysLeft = async ({ email }) =>
      (await server.allMailTo(email))
        .flatMap(({ subject }) => /(\d)일 남았/.exec(subject)?.[1] ?? [])
        .sort();
    expect(await daysLeft(booked.member)).toEqual(['1', '3', '7']);
    expect(await daysLeft(prompt.member)).toEqual(['7']);
  });
});

describe('the officer', () => {
  test('opens a document only once it has been claimed on, under its exact name', async () => {
    const { seat, programme } = await createTeam(server);
    const { id } = await upload(seat, '영수증', '영수증 (5월), 최종.pdf');
    const open = () =>
      programme.officer.call('GET /api/subsidy/documents/{id}', { params: { id } });
    expect((await open()).status).toBe(404);
    await claimFor(server, seat);
    const { body, headers } = await open();
    expect(body).toBe('%PDF 영수증');
    expect(decodeURIComponent(headers.get('Content-Disposition'))).toContain(
      '영수증 (5월), 최종.pdf',
    );
  });

  test('asks for more, reduces with a reason, lists the payment and marks it paid', async () => {
    const { seat, programme } = await createTeam(server);
    const claim = await claimFor(server, seat);
    const rule = async (body) => refusalOf(await decide(programme, claim, body));
    const payments = async () =>
      parse(await programme.officer.ok('GET /api/console/subsidy/payments'), {
        bom: true,
        columns: true,
      });
    const { version } = (await review(programme, claim)).claim;

    expect(await rule({ decision: 'pay' })).toEqual([409, 'SUBSIDY-0045']);
    expect(await rule({ decision: 'ask' })).toEqual([400, 'SUBSIDY-0047']);
    await rule({ decision: 'ask', note: '탑승권을 올려 주세요.' });
    await server.travelTo(AFTER_DEADLINE);
    await upload(seat, '영수증');
    expect((await file(seat, { flight: 80_000, account: undefined })).status).toBe(200);

    expect(await rule({ decision: 'approve', version })).toEqual([409, 'SUBSIDY-0007']);
    expect(await rule({ decision: 'approve', amount: 230_001 })).toEqual([400, 'SUBSIDY-0046']);
    expect(await rule({ decision: 'approve', amount: 200_000 })).toEqual([400, 'SUBSIDY-0047']);
    await rule({ decision: 'approve', amount: 200_000, note: '수하물 요금 제외' });
    expect(await payments()).toMatchObject([{ 계좌번호: '0123-4567-8901', 지급액: '200000' }]);

    await rule({ decision: 'pay' });
    expect(await rule({ decision: 'pay' })).toEqual([409, 'SUBSIDY-0045']);
    expect(await payments()).toEqual([]);
    const { history } = (await readSeat(seat)).claim;
    expect(history.map(({ status }) => status)).toEqual([
      '심사중',
      '보완요청',
      '심사중',
      '승인',
      '지급완료',
    ]);
    expect((await server.mailTo(seat.member.email, /지급되었습니다/)).text).toContain('200,000원');
  });

  test('sees overlapping claims by the same member or to the same account, until one is rejected', async () => {
    const account = (number) => ({ account: { ...ACCOUNT, number } });
    const first = await createTeam(server);
    const { programme, member } = first;
    const sameMember = await createTeam(server, { member });
    const sameAccount = await createTeam(server, { programme });
    const stranger = await createTeam(server, { programme });
    const claim = await claimFor(server, first.seat, account('11111111'));
    await claimFor(server, sameMember.seat, account('22222222'));
    const twin = await claimFor(server, sameAccount.seat, account('1111-1111'));
    await claimFor(server, stranger.seat, account('33333333'));

    const queue = await programme.officer.ok('GET /api/console/subsidy/claims', {
      query: { status: '심사중' },
    });
    expect(queue.content.map(({ overlapping }) => overlapping)).toEqual([true, true, false]);
    expect((await review(programme, claim)).overlaps.map(({ id }) => id)).toEqual([
      null,
      twin.params.id,
    ]);
    await decide(programme, twin, { decision: 'reject', note: '중복 청구' });
    expect((await review(programme, claim)).overlaps).toHaveLength(1);
  });

  test('cannot decide their own claim', async () => {
    const programme = await createProgramme(server);
    const { seat } = await createTeam(server, { programme, member: programme.officer });
    const reply = await decide(programme, await claimFor(server, seat), { decision: 'approve' });
    expect(refusalOf(reply)).toEqual([403, 'COMMON-0003']);
  });
});

test('an open claim blocks withdrawal; a paid one is kept without a name, then purged', async () => {
  const { services } = server;
  const booked = await createTeam(server);
  const { programme } = booked;
  const seat = await join(server, booked);
  const withdraw = () => seat.member.call('DELETE /api/member/profile/withdraw');
  expect((await withdraw()).body.message).toContain('참가자로 등록');
  const claim = await claimFor(server, seat);
  expect((await withdraw()).body.message).toContain('지원금 청구가 아직 처리 중');
  const { subsidies } = await subsidyPrivacy.export(services.db, seat.member.id, services);
  expect(subsidies[0].claim.account.number).toBe('012345678901');

  await decide(programme, claim, { decision: 'approve' });
  await decide(programme, claim, { decision: 'pay' });
  expect((await withdraw()).status).toBe(200);
  await server.travelTo('2032-03-01T00:00:00+09:00');
  expect(await review(programme, claim)).toMatchObject({
    name: '탈퇴한 회원',
    email: '',
    acceptedBy: null,
    documents: [claim.document],
  });
  await server.travelTo('2032-04-02T00:00:00+09:00');
  expect(await review(programme, claim)).toMatchObject({
    documents: [],
    claim: { account: null, approved: 150_000 },
  });
  expect(await services.files.list('')).toEqual([]);
});
