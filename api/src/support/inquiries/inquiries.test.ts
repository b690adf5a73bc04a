import { startTestServer } from '../../testing/test-server';
import { QUESTION, answer, ask, pdf } from '../support.fixture';

let server, member, operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR');
});
beforeEach(async () => (member = await server.member()));
afterAll(() => server.stop());

const list = async (query) => (await member.ok('GET /api/qna', { query })).content;
const titles = (rows) => rows.map((row) => row.questionTitle);
const auditOf = (target) =>
  server.services.db.selectFrom('auditLog').select('action').where('target', '=', target).execute();

describe('a member', () => {
  test('gets back what they typed, composed, with markup as text', async () => {
    const questionContent = '<script>alert(1)</script>\n둘째 줄';
    await ask(member, { questionTitle: ' 주차 문의 '.normalize('NFD'), questionContent });
    expect(await list()).toMatchObject([
      { ...QUESTION, questionContent, categoryName: '예약', answerStatus: 'N', delYn: 'N' },
    ]);
  });

  test.each([
    [{ categoryId: undefined }, 'QNA-0001'],
    [{ categoryId: 999 }, 'QNA-0001'],
    [{ questionTitle: '  ' }, 'QNA-0002'],
    [{ questionContent: undefined }, 'QNA-0003'],
    [{ questionTitle: '가'.repeat(101) }, 'COMMON-0002'],
  ])('is refused %j with %s', async (change, code) => {
    const reply = await member.call('POST /api/qna', { form: { ...QUESTION, ...change } });
    expect([reply.status, reply.headers.get('Message')]).toEqual([400, code]);
    expect(await list()).toEqual([]);
  });

  test('lists only their own, newest first unless sorted otherwise', async () => {
    const stranger = await ask(await server.member());
    for (const questionTitle of ['나', '다', '가']) await ask(member, { questionTitle });

    expect(titles(await list({ page: 0, size: 9999 }))).toEqual(['가', '다', '나']);
    expect(titles(await list({ sort: 'questionTitle,DESC' }))).toEqual(['다', '나', '가']);
    expect(titles(await list({ sort: 'createdAt,asc', size: 2, page: 1 }))).toEqual(['가']);
    expect((await member.call('GET /api/qna', { query: { sort: 'name' } })).status).toBe(400);
    expect((await member.call('GET /api/qna/{id}', stranger)).body.errorCode).toBe('QNA-0004');
  });

  test('files one inquiry however often the same request arrives', async () => {
    const request = { form: QUESTION, files: [pdf()], headers: { 'idempotency-key': 'once' } };
    const replies = await Promise.all([1, 2, 3].map(() => member.ok('POST /api/qna', request)));
    expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
    expect(await list()).toMatchObject([{ filesUrl: [{ orgName: '영수증.pdf' }] }]);
  });

  test('deletes an inquiry, which keeps only its title', async () => {
    const { params, ...inquiry } = await ask(member, {}, [pdf()]);
    await member.ok('DELETE /api/qna/{id}', { params, body: inquiry });

    expect(await list()).toMatchObject([
      { questionTitle: '주차 문의', questionContent: '', filesUrl: [], delYn: 'Y' },
    ]);
    const edit = await member.call('PUT /api/qna/{id}', { params, form: QUESTION });
    expect(edit.body.message).toBe('삭제된 게시글 입니다.');
    expect((await answer(operator, { params })).body.errorCode).toBe('QNA-0006');
  });
});

describe('an answer', () => {
  test('reaches the member by mail and freezes the inquiry', async () => {
    const { params, filesUrl } = await ask(member, {}, [pdf()]);
    const parts = { opening: '안녕하세요.', answerContent: '됩니다.', closing: '감사합니다.' };
    await answer(operator, { params }, parts);

    expect(await list()).toMatchObject([{ ...parts, answerStatus: 'Y' }]);
    expect((await server.mailTo(member.email, /답변/)).text).toContain(`/qna/detail/${params.id}`);
    expect(await auditOf(`문의 ${params.id}`)).toEqual([{ action: '문의 답변' }]);
    const changes = await Promise.all([
      member.call('PUT /api/qna/{id}', { params, form: QUESTION }),
      member.call('DELETE /api/qna/{id}', { params }),
      member.call('DELETE /api/qna/file/{fileId}', { params: { fileId: filesUrl[0].id } }),
    ]);
    expect(changes.map(({ body }) => body.errorCode)).toEqual(Array(3).fill('QNA-0005'));
  });

  test('is refused when the inquiry changed while it was being written', async () => {
    const { params } = await ask(member);
    const { version } = await operator.ok('GET /api/console/inquiries/{id}', { params });
    await member.ok('PUT /api/qna/{id}', { params, form: { ...QUESTION, questionTitle: '고침' } });

    const reply = await answer(operator, { params }, { answerContent: '됩니다.', version });
    expect(reply.body.errorCode).toBe('QNA-0009');
    expect(await list()).toMatchObject([{ questionTitle: '고침', answerStatus: 'N' }]);
  });

  test('leaves the queue, which pages the waiting ones oldest first', async () => {
    const asked = [];
    for (const n of [1, 2, 3, 4]) asked.push(await ask(member, { questionTitle: `100% ${n}` }));
    await answer(operator, asked[0]);

    const query = { answerStatus: 'N', q: '100%', size: 2 };
    const page = await operator.ok('GET /api/console/inquiries', { query });
    expect(titles(page.content)).toEqual(['100% 2', '100% 3']);
    expect(page).toMatchObject({ totalElements: 3, last: false });
  });
});

test('a hidden category takes no new inquiry but keeps those it has', async () => {
  const body = { categoryName: '행사' };
  const { id } = (await operator.ok('POST /api/console/categories', { body })).at(-1);
  expect((await operator.call('POST /api/console/categories', { body })).status).toBe(409);
  const form = { ...QUESTION, categoryId: id };
  const { params } = await ask(member, form);
  const hiding = { params: { id }, body: { ...body, active: false } };
  await operator.ok('PUT /api/console/categories/{id}', hiding);

  expect(await member.ok('GET /api/category')).not.toContainEqual({ id, ...body });
  expect((await member.call('POST /api/qna', { form })).body.errorCode).toBe('QNA-0001');
  expect(await member.ok('PUT /api/qna/{id}', { params, form })).toMatchObject(body);
});

test('the last category in use cannot be hidden', async () => {
  const statuses = [];
  for (const { id, categoryName } of (await member.ok('GET /api/category')).reverse()) {
    const request = { params: { id }, body: { categoryName, active: false } };
    statuses.push((await operator.call('PUT /api/console/categories/{id}', request)).status);
  }
  expect(statuses).toEqual([200, 200, 200, 200, 200, 409]);
});

test('withdrawal sets inquiries aside for three years, then they are purged', async () => {
  const { id, params } = await ask(member, {}, [pdf()]);
  expect((await member.call('GET /api/member/data')).bytes.toString()).toContain('주차 문의');
  await member.ok('DELETE /api/member/profile/withdraw');
  const retained = () =>
    server.services.db
      .selectFrom('retainedInquiries')
      .select('record')
      .where('id', '=', id)
      .execute();

  expect((await operator.call('GET /api/console/inquiries/{id}', { params })).status).toBe(404);
  await server.travelTo('2030-03-07T10:00:00+09:00');
  expect(await retained()).toMatchObject([{ record: QUESTION }]);
  await server.travelTo('2030-03-09T10:00:00+09:00');
  expect(await retained()).toEqual([]);
});
