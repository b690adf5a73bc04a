import { sql } from 'kysely';
import { isLoggedIn, join, logIn, outcome, tryLogin, withPassword } from '../auth/accounts.fixture';
import { createBooking } from '../bookings/bookings.fixture';
import { createPackage } from '../catalog/packages.fixture';
import { startTestServer } from '../testing/test-server';
import { notify } from './notify';

const NAME = '찾기쉬운이름';
const PHONE = '01098765432';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

const withdraw = (member) => member.call('DELETE /api/member/profile/withdraw');

async function memberWithData() {
  const member = await withPassword(server, await server.member('MEMBER', NAME));
  await member.ok('PUT /api/member/profile/phone', { body: { newPhoneNum: PHONE } });
  const { id: packageId } = await createPackage(server);
  await member.ok('POST /api/wishlist/{packageId}', { params: { packageId } });
  return member;
}

async function rowsOf(table, memberId) {
  return (
    await sql`select * from ${sql.table(table)} where member_id = ${memberId}`.execute(
      server.services.db,
    )
  ).rows;
}

test('withdrawal erases the password, sessions, profile and wishlist', async () => {
  const member = await memberWithData();
  const elsewhere = await logIn(server, member.email);
  await server.anonymous.ok('POST /api/auth/password/forgot', { body: { userId: member.email } });
  const notification = {
    memberId: member.id,
    topic: 'booking',
    title: '제목',
    body: '본문',
    path: '/',
  };
  await notify(server.services, server.services.db, notification);
  const tables = ['passwords', 'sessions', 'wishes', 'mailed_links', 'notifications'];
  for (const table of tables) expect(await rowsOf(table, member.id)).not.toEqual([]);

  expect((await withdraw(member)).body.message).toBe('회원 탈퇴가 완료되었습니다.');
  await notify(server.services, server.services.db, notification);

  for (const table of tables) expect(await rowsOf(table, member.id)).toEqual([]);
  const row = await server.services.db
    .selectFrom('members')
    .selectAll()
    .where('id', '=', member.id)
    .execute();
  expect(JSON.stringify(row)).not.toMatch(new RegExp([NAME, PHONE, member.email].join('|')));
  expect(await isLoggedIn(elsewhere, { cookie: elsewhere.cookie })).toBe(false);
  expect(outcome(await tryLogin(server, member.email))).toEqual([401, 'AUTH-0003']);
  expect((await join(server, { userId: member.email })).status).toBe(200);
});

test('an open stay blocks it by name; once cancelled, the contract is kept', async () => {
  const member = await memberWithData();
  const { id, params } = await createBooking(server, { member, status: '승인대기' });
  const { blockers } = await member.ok('GET /api/member/withdrawal');
  expect(blockers).toEqual([expect.stringContaining('예약')]);
  expect((await withdraw(member)).body).toMatchObject({
    errorCode: 'MEMBER-0002',
    message: expect.stringContaining(blockers[0]),
  });
  expect(await member.ok('GET /api/wishlist')).toHaveLength(1);

  await member.ok('POST /api/booking/{id}/cancel', { params });
  expect((await withdraw(member)).status).toBe(200);
  expect(await rowsOf('bookings', member.id)).toMatchObject([{ id, status: '취소' }]);
});

test('of the last two operators leaving at once, one must stay', async () => {
  const operators = [await server.member('OPERATOR'), await server.member('OPERATOR')];
  const replies = await Promise.all(operators.map(withdraw));
  expect(replies.map(outcome).sort()).toEqual([
    [200, undefined],
    [409, 'MEMBER-0002'],
  ]);
});

test("the download holds every area's data about me, and no secret", async () => {
  const member = await memberWithData();
  await createBooking(server, { member });
  const stranger = await createBooking(server);
  const { cookie } = await logIn(server, member.email);

  const { headers, body, bytes } = await server.anonymous.call('GET /api/member/data', {
    headers: { cookie },
  });
  expect(headers.get('Content-Disposition')).toMatch(/^attachment;.*\.json/);
  expect(body.profile).toMatchObject({ name: NAME, email: member.email, phoneNum: PHONE });
  expect([body.wishlist, body.bookings, body.sessions].map(({ length }) => length)).toEqual([
    1, 1, 2,
  ]);
  expect(bytes.toString()).not.toMatch(new RegExp(`argon2|hash|${stranger.member.email}`, 'i'));
});

test("no area's section of the download hides another's", async () => {
  const { services } = server;
  const { id } = await server.member();
  const names = [];
  for (const { privacy } of services.areas) {
    names.push(...Object.keys((await privacy?.export?.(services.db, id, services)) ?? {}));
  }
  expect(names).toEqual([...new Set(names)]);
});
