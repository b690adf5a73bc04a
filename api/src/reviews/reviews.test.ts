import fc from 'fast-check';
import { createBooking } from '../bookings/bookings.fixture';
import { createPackage } from '../catalog/packages.fixture';
import { TEST_NOW, startTestServer } from '../testing/test-server';
import { maskName } from './mask-name';
import { OPINION, completeStay, createReview } from './reviews.fixture';

let server;
let operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR');
});
afterAll(() => server.stop());

const MARKUP = '<img src=x onerror=alert(1)> & "</script>"\n둘째 줄';
const outcome = ({ status, body }) => [status, body.message];
const write = (member, bookingId, fields) =>
  member.call('POST /api/reviews', { body: { bookingId, ...OPINION, ...fields } });
const listOf = (pkg, query) =>
  server.anonymous.ok('GET /api/reviews', { query: { packageId: pkg.id, ...query } });
const decide = (staff, verb, params, body) =>
  staff.call(`POST /api/console/reviews/{id}/${verb}`, { params, body });
const edit = ({ member, params }, fields) =>
  member.call('PUT /api/reviews/{id}', { params, body: { ...OPINION, ...fields } });

async function ratingOf({ id }) {
  const detail = await server.anonymous.ok('GET /api/package/{packageId}', {
    params: { packageId: id },
  });
  return detail.rating;
}

async function hostedPackage() {
  const host = await server.member('HOST');
  const pkg = await createPackage(server, { hostId: host.id });
  await server.pool.query('update options set default_rooms = 50 where id = $1', [pkg.room.id]);
  return { host, pkg };
}

describe('writing', () => {
  test('a stay can be reviewed once it is over, and the public sees nothing personal', async () => {
    const member = await server.member('MEMBER', '홍길동');
    const { id, pkg } = await createBooking(server, { member });
    expect(outcome(await write(member, id))).toEqual([
      409,
      '이용을 마친 예약에만 후기를 쓸 수 있습니다.',
    ]);
    expect((await member.ok('GET /api/reviews/mine')).waiting).toEqual([]);

    await server.travelTo('2027-03-25T00:30:00+09:00');
    expect((await member.ok('GET /api/reviews/mine')).waiting).toMatchObject([{ bookingId: id }]);
    const { body } = await write(member, id);
    expect(await listOf(pkg)).toEqual({
      content: [
        {
          ...OPINION,
          ...{ id: body.id, authorName: '홍**', writtenOn: '2027-03-25' },
          ...{ photos: [], isEdited: false, reply: null },
        },
      ],
      last: true,
      totalElements: 1,
      averages: { rating: 5, wifi: 4, desk: 3 },
    });
    expect((await member.ok('GET /api/reviews/mine')).waiting).toEqual([]);
    server.services.clock.moveTo(new Date(TEST_NOW));
  });

  test("someone else's stay is refused", async () => {
    const { id } = await completeStay(server);
    expect(outcome(await write(await server.member(), id))).toEqual([
      404,
      expect.stringContaining('예약을 찾을 수 없습니다'),
    ]);
  });

  test('of several reviews of one stay at once, one is kept', async () => {
    const { id, member, pkg, host } = await completeStay(server);
    const replies = await Promise.all([1, 2, 3].map((rating) => write(member, id, { rating })));
    const refused = [409, '이미 후기를 쓴 예약입니다.'];
    expect(replies.map(outcome).sort()).toEqual([[200, undefined], refused, refused]);
    expect(outcome(await write(member, id))).toEqual(refused);
    const { rating } = replies.find(({ status }) => status === 200).body;
    expect(await ratingOf(pkg)).toEqual({ count: 1, average: rating });
    const mails = await server.allMailTo(host.email);
    expect(mails.filter(({ subject }) => subject.includes('후기'))).toHaveLength(1);
  });

  test('a host cannot review their own package', async () => {
    const { id, member, pkg } = await completeStay(server);
    await server.pool.query('update packages set host_id = $1 where id = $2', [member.id, pkg.id]);
    expect((await write(member, id)).body.errorCode).toBe('REVIEW-0005');
    expect((await member.ok('GET /api/reviews/mine')).waiting).toEqual([]);
  });

  test.each([
    [{ rating: 0 }, '숙박 점수는 1~5점으로 골라 주세요.'],
    [{ wifi: 6 }, '와이파이 점수는 1~5점으로 골라 주세요.'],
    [{ desk: 2.5 }, '업무 책상 점수는 1~5점으로 골라 주세요.'],
    [{ desk: undefined }, '업무 책상 점수는 1~5점으로 골라 주세요.'],
    [{ content: ' \u3164' }, '후기 내용을 입력해 주세요.'],
    [{ content: '가'.repeat(2001) }, '후기 항목은 2000자까지 입력할 수 있습니다.'],
  ])('bad input %#  names its cause', async (fields, message) => {
    expect(outcome(await write(operator, 1, fields))).toEqual([400, message]);
  });

  test('markup stays text, in replies and in mail', async () => {
    const { pkg, host, member, params } = await createReview(server, {
      opinion: { content: MARKUP },
    });
    await decide(host, 'reply', params, { content: `답: ${MARKUP}` });
    expect((await listOf(pkg)).content).toMatchObject([
      { content: MARKUP, reply: { content: `답: ${MARKUP}` } },
    ]);
    for (const { email } of [host, member]) {
      const mail = await server.mailTo(email, /후기/);
      expect(mail.text).toContain(MARKUP);
      expect(mail.subject).not.toContain('<');
    }
  });

  test('a masked name shows at most its first letter, and never the whole', () => {
    expect(['남궁민수', '김', '👩‍💻 개발자', ''].map(maskName)).toEqual([
      '남**',
      '***',
      '👩‍💻**',
      '***',
    ]);
    fc.assert(
      fc.property(fc.stringMatching(/^[가-힣a-z]{2,12}$/), (name) => {
        expect(maskName(name)).toBe(`${name[0]}**`);
      }),
      { seed: 16 },
    );
  });
});

describe('afterwards', () => {
  test('the author edits until the host replies, which the host does once', async () => {
    const stay = await createReview(server);
    expect((await edit(stay, { rating: 2 })).body).toMatchObject({ rating: 2, isEdited: true });
    expect(await ratingOf(stay.pkg)).toEqual({ count: 1, average: 2 });

    const replies = await Promise.all(
      ['하나', '둘'].map((content) => decide(stay.host, 'reply', stay.params, { content })),
    );
    expect(replies.map(({ body }) => body.errorCode).sort()).toEqual(['REVIEW-0008', undefined]);
    expect((await edit(stay)).body.errorCode).toBe('REVIEW-0006');
  });

  test('a deleted review leaves no words, and its stay cannot be reviewed again', async () => {
    const { id, member, host, pkg, params } = await createReview(server);
    await decide(host, 'reply', params, { content: '고맙습니다.' });
    await member.ok('DELETE /api/reviews/{id}', { params });

    expect(await listOf(pkg)).toMatchObject({ content: [], totalElements: 0, averages: null });
    expect(await ratingOf(pkg)).toBeNull();
    expect((await write(member, id)).body.errorCode).toBe('REVIEW-0004');
    expect(await member.ok('GET /api/reviews/mine')).toEqual({ waiting: [], written: [] });
    const stored = await server.pool.query('select content, reply from reviews where id = $1', [
      params.id,
    ]);
    expect(stored.rows).toEqual([{ content: '', reply: null }]);
  });

  test('a hidden review counts for nothing until it is shown again, and its author learns why', async () => {
    const stay = await createReview(server);
    const { member, host, pkg, params } = stay;
    await decide(operator, 'hide', params, { reason: '연락처가 적혀 있습니다.' });

    expect(await listOf(pkg)).toMatchObject({ content: [], averages: null });
    expect(await ratingOf(pkg)).toBeNull();
    expect((await member.ok('GET /api/reviews/mine')).written).toMatchObject([
      { hiddenReason: '연락처가 적혀 있습니다.' },
    ]);
    expect((await server.mailTo(member.email, /숨김/)).text).toContain('연락처가 적혀 있습니다.');
    expect((await edit(stay)).body.errorCode).toBe('REVIEW-0007');
    expect((await decide(host, 'reply', params, { content: '답' })).status).toBe(409);

    await decide(operator, 'show', params);
    expect(await ratingOf(pkg)).toEqual({ count: 1, average: 5 });
    const log = await server.pool.query(
      'select action, detail from audit_log where target = $1 order by id',
      [`후기 ${params.id}`],
    );
    expect(log.rows).toEqual([
      { action: '후기 숨김', detail: '연락처가 적혀 있습니다.' },
      { action: '후기 다시 공개', detail: '' },
    ]);
  });

  test('the download has a review, and withdrawal leaves it tied to nobody', async () => {
    const { member, host, pkg, params } = await createReview(server);
    expect((await member.ok('GET /api/member/data')).reviews).toMatchObject([OPINION]);
    await member.ok('DELETE /api/member/profile/withdraw');

    expect((await listOf(pkg)).content).toMatchObject([{ ...OPINION, authorName: '탈퇴한 회원' }]);
    expect(await ratingOf(pkg)).toEqual({ count: 1, average: 5 });
    const stored = await server.pool.query(
      'select member_id, booking_id from reviews where id = $1',
      [params.id],
    );
    expect(stored.rows).toEqual([{ member_id: null, booking_id: null }]);
    expect((await decide(host, 'reply', params, { content: '고맙습니다.' })).status).toBe(200);
  });
});

describe('lists', () => {
  test('the rating is right after writes, edits, hidings and deletions all at once', async () => {
    const cast = await hostedPackage();
    const [hidden, deleted, edited] = [
      await createReview(server, cast),
      await createReview(server, cast),
      await createReview(server, cast),
    ];
    const stays = [];
    while (stays.length < 4) stays.push(await completeStay(server, cast));

    const replies = await Promise.all([
      ...stays.map(({ member, id }, index) => write(member, id, { rating: index + 1 })),
      decide(operator, 'hide', hidden.params, { reason: '광고' }),
      deleted.member.call('DELETE /api/reviews/{id}', { params: deleted.params }),
      edit(edited, { rating: 2 }),
    ]);
    expect(replies.map(({ status }) => status)).toEqual(Array(7).fill(200));
    expect(await ratingOf(cast.pkg)).toEqual({ count: 5, average: 2.4 });

    const ratings = async (query) => (await listOf(cast.pkg, query)).content.map((r) => r.rating);
    expect(await ratings({ sort: 'high' })).toEqual([4, 3, 2, 2, 1]);
    expect(await ratings({ sort: 'low', size: 3, page: 1 })).toEqual([3, 4]);
    expect(await listOf(cast.pkg, { size: 2 })).toMatchObject({
      last: false,
      totalElements: 5,
      averages: { rating: 2.4 },
    });
  });

  test("a host has their own packages' reviews, under masked names", async () => {
    const cast = await hostedPackage();
    const answered = await createReview(server, cast);
    const waiting = await createReview(server, { ...cast, opinion: { content: '100% 만족' } });
    await createReview(server);
    await decide(cast.host, 'reply', answered.params, { content: '고맙습니다.' });

    const list = async (query) =>
      (await cast.host.ok('GET /api/console/reviews', { query })).content;
    expect(await list()).toMatchObject([
      { ...waiting.params, authorName: '시**' },
      answered.params,
    ]);
    expect(await list({ state: 'unanswered' })).toMatchObject([waiting.params]);
    expect(await list({ q: '%' })).toMatchObject([waiting.params]);
    expect(await list({ state: 'hidden' })).toEqual([]);
  });

  test('a package that is off sale shows its reviews to its staff only', async () => {
    const { pkg, host } = await createReview(server);
    await server.pool.query(`update packages set status = 'DRAFT' where id = $1`, [pkg.id]);
    const request = { query: { packageId: pkg.id } };
    expect((await server.anonymous.call('GET /api/reviews', request)).status).toBe(404);
    expect((await host.ok('GET /api/reviews', request)).totalElements).toBe(1);
  });
});
