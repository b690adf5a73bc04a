import { createBooking } from '../bookings/bookings.fixture';
import { createPackage } from '../catalog/packages.fixture';
import { audit } from '../platform';
import { answer, ask } from '../support/support.fixture';
import { startTestServer } from '../testing/test-server';

let server, operator;
beforeAll(async () => {
  server = await startTestServer();
  operator = await server.member('OPERATOR', '시험 운영자');
});
afterAll(() => server.stop());

const find = async (q) => (await operator.ok('GET /api/console/audit', { query: { q } })).content;
const write = (target, detail) =>
  audit(server.services, server.services.db, {
    actorId: operator.id,
    action: '시험',
    target,
    detail,
  });
const makeHost = ({ id }) =>
  operator.ok('PUT /api/console/members/{id}/role', { params: { id }, body: { role: 'HOST' } });

test('all that was done to a member, their booking and their inquiry is found by name or e-mail', async () => {
  const [member, other] = [await server.member('MEMBER', '한여름'), await server.member()];
  const { params } = await createBooking(server, { member, status: '승인대기' });
  await operator.ok('POST /api/console/bookings/{id}/approve', { params });
  const inquiry = await ask(member);
  await answer(operator, inquiry);
  await makeHost(member);
  await makeHost(other);

  const named = { actorName: '시험 운영자', targetName: '한여름', targetEmail: member.email };
  for (const q of ['여름', member.email.toUpperCase()]) {
    expect((await find(q)).filter(({ actorEmail }) => actorEmail === operator.email)).toMatchObject(
      [
        { ...named, target: `회원 ${member.id}`, detail: '역할: 일반회원 → 호스트' },
        { ...named, target: `문의 ${inquiry.params.id}` },
        { ...named, target: `예약 ${params.id}` },
      ],
    );
  }
});

test('a name follows a change, and goes with a withdrawal', async () => {
  const member = await server.member('MEMBER', '오타난 이름');
  await makeHost(member);
  await member.ok('PUT /api/member/profile/name', { body: { newName: '고친 이름' } });
  expect(await find('고친 이름')).toMatchObject([{ targetName: '고친 이름' }]);

  await member.ok('DELETE /api/member/profile/withdraw');
  expect([await find('고친 이름'), await find(member.email)]).toEqual([[], []]);
  const [entry] = await find('역할 변경');
  expect([entry.targetName, entry.targetEmail]).toEqual(['탈퇴한 회원', undefined]);
});

test('a package is named, and a target that only looks like a record is not', async () => {
  const { id } = await createPackage(server, { name: '솔바람 스테이' });
  const unnamed = ['예약 1건', '공지 1', '회원 999999', '회원 99999999999999999999'];
  for (const target of [`패키지 ${id}`, ...unnamed]) await write(target, '이름 찾기');
  const names = (await find('이름 찾기')).map(({ targetName }) => targetName);
  expect(names).toEqual([...unnamed.map(() => undefined), '솔바람 스테이']);
  expect(await find('솔바람')).toHaveLength(1);
});

test('an invitation is found by the whole address, of which it keeps only a hint', async () => {
  const body = { email: 'seaside@example.org', name: '바닷가 숙소' };
  await operator.ok('POST /api/console/invitations', { body });
  expect(await find('Seaside@example.org')).toMatchObject([{ detail: 'se***@example.org' }]);
});

test('an older entry of a release names its operator, not their number', async () => {
  await write('mf-qna 1.0.0', `운영자 #${operator.id}`);
  await write('mf-qna 1.0.0', `운영자 #${operator.id}, 10%`);
  expect(await find('mf-qna')).toMatchObject([
    { actorName: '시험 운영자', detail: '10%' },
    { actorName: '시험 운영자', detail: '' },
  ]);
});
