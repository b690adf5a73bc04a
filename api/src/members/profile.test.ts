import { later } from '../auth/accounts.fixture';
import { startTestServer } from '../testing/test-server';
import { notify } from './notify';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const setPhone = (member, newPhoneNum) =>
  member.call('PUT /api/member/profile/phone', { body: { newPhoneNum } });
const setBusiness = (member, newBusinessNo) =>
  member.call('PUT /api/member/profile/business', { body: { newBusinessNo } });

describe('the profile', () => {
  test('each change replies with the whole profile, and can be cleared', async () => {
    const member = await server.member();
    await setPhone(member, '+82 10-1234-5678');
    await member.ok('PUT /api/member/profile/company', {
      body: { newCompany: ' 가상 주식회사 '.normalize('NFD') },
    });
    expect((await setBusiness(member, '124-81-00998')).body).toEqual({
      name: '시험 회원',
      userId: member.email,
      provider: 'LOCAL',
      phoneNum: '01012345678',
      company: '가상 주식회사',
      businessNo: '1248100998',
    });
    await member.ok('DELETE /api/member/profile/{field}', { params: { field: 'phone' } });
    expect(await member.ok('GET /api/member/profile')).toMatchObject({
      phoneNum: null,
      businessNo: '1248100998',
    });
  });

  test('a name can be changed, but not emptied', async () => {
    const member = await server.member();
    const rename = (newName) => member.call('PUT /api/member/profile/name', { body: { newName } });
    expect((await rename(' 김  하늘 '.normalize('NFD'))).body.name).toBe('김 하늘');
    for (const typed of [' ', '가'.repeat(51)]) {
      expect(await rename(typed)).toMatchObject({
        status: 400,
        body: { message: expect.stringContaining('이름') },
      });
    }
    const cleared = await member.call('DELETE /api/member/profile/{field}', {
      params: { field: 'name' },
    });
    expect(cleared.body.errorCode).toBe('COMMON-0004');
    expect((await member.ok('GET /api/auth/userInfo')).name).toBe('김 하늘');
  });

  test('colleagues share one business number', async () => {
    await setBusiness(await server.member(), '1248100998');
    expect((await setBusiness(await server.member(), '1248100998')).status).toBe(200);
  });

  test.each([
    [setPhone, '010123456789', '전화번호'],
    [setPhone, '', '전화번호'],
    [setBusiness, '1248100999', '사업자등록번호'],
    [setBusiness, '12481009980', '사업자등록번호'],
  ])('%p refuses %j by name', async (set, typed, label) => {
    const member = await server.member();
    const { status, body } = await set(member, typed);
    expect([status, body.message]).toEqual([400, expect.stringContaining(label)]);
    expect(await member.ok('GET /api/member/profile')).toMatchObject({
      phoneNum: null,
      businessNo: null,
    });
  });
});

describe('notifications', () => {
  const tell = ({ id }, topic, title) =>
    notify(server.services, server.services.db, {
      memberId: id,
      topic,
      title,
      body: '본문',
      path: '/qna/detail/3',
    });
  const feedOf = async (member) =>
    (await member.ok('GET /api/member/notifications')).map(({ title }) => title);
  const choose = (member, topic, body) =>
    member.ok('PUT /api/member/notification-choices/{topic}', { params: { topic }, body });

  test('go by mail and to the browser of their member alone', async () => {
    const member = await server.member();
    await tell(member, 'answer', '답변이 등록되었습니다');
    expect((await server.mailTo(member.email, /답변이 등록/)).text).toContain(
      `${server.url}/qna/detail/3`,
    );
    expect(await feedOf(member)).toEqual(['답변이 등록되었습니다']);
    expect(await feedOf(await server.member())).toEqual([]);
  });

  test("follow each topic's choice of channels", async () => {
    const member = await server.member();
    await choose(member, 'booking', { mail: false });
    await choose(member, 'subsidy', { mail: false });
    await choose(member, 'subsidy', { browser: false });
    expect(await choose(member, 'answer', { browser: false })).toMatchObject([
      { topic: 'booking', mail: false, browser: true },
      { topic: 'answer', mail: true, browser: false },
      { topic: 'subsidy', mail: false, browser: false },
      { topic: 'review', mail: true, browser: true },
    ]);

    for (const topic of ['booking', 'subsidy', 'answer']) await tell(member, topic, topic);
    expect(await server.allMailTo(member.email)).toMatchObject([{ subject: '[워케이션] answer' }]);
    expect(await feedOf(member)).toEqual(['booking']);
  });

  test('leave the feed after a week', async () => {
    const member = await server.member();
    await tell(member, 'booking', '지난주');
    await later(server, 4 * 86_400);
    await tell(member, 'booking', '이번 주');
    await later(server, 4 * 86_400);
    expect(await feedOf(member)).toEqual(['이번 주']);
  });
});
