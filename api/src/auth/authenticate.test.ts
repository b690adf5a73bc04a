import { queueMail } from '../platform/mail';
import { startTestServer } from '../testing/test-server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

test('a call that needs a login is refused without one', async () => {
  const { status, headers, body } = await server.anonymous.call('GET /api/auth/userInfo');
  expect([status, headers.get('Message'), body.errorCode]).toEqual([401, 'AUTH-2002', 'AUTH-2002']);
});

test('logging out revokes the token', async () => {
  const member = await server.member();
  expect(await member.ok('GET /api/auth/userInfo')).toMatchObject({ userId: member.email });
  await member.ok('POST /api/auth/logout');
  expect((await member.call('GET /api/auth/userInfo')).status).toBe(401);
});

test('mail leaves only when its transaction commits', async () => {
  const { services } = server;
  const mail = (to) => ({ to, subject: '안내', text: '본문' });
  const failing = services.db.transaction().execute(async (trx) => {
    await queueMail(services, trx, mail('lost@example.com'));
    throw new Error('rolled back');
  });
  await expect(failing).rejects.toThrow('rolled back');
  await services.db.transaction().execute((trx) => queueMail(services, trx, mail('a@example.com')));
  expect((await server.mailTo('a@example.com')).text).toContain('본문');
  expect(server.mails).toHaveLength(1);
});
