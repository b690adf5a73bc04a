import { randomUUID } from 'node:crypto';
import { createTestClient } from '../testing/test-client';
import { hashPassword, storePassword } from './passwords/passwords';

export const PASSWORD = 'correct horse battery';

export const newEmail = () => `${randomUUID()}@example.com`;

export const outcome = ({ status, body }) => [status, body.errorCode];

export const tokenIn = (mail) => mail.text.match(/\?token=(\S+)/)[1];

/** Every cookie that a reply sets, as a request would send them back. */
export const cookiesOf = ({ headers }) =>
  headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');

export const later = (server, seconds) =>
  server.travelTo(new Date(server.services.clock.now().getTime() + seconds * 1000));

export function join(server, body) {
  return server.anonymous.call('POST /api/auth/join', {
    body: { userPwd: PASSWORD, name: '시험 회원', ...body },
  });
}

export function tryLogin(server, userId, userPwd = PASSWORD, headers = {}) {
  return server.anonymous.call('POST /api/auth/login', { body: { userId, userPwd }, headers });
}

/** A client holding the login's token. Its `cookie` is sent only where a test passes it. */
export async function logIn(server, email, password = PASSWORD, headers = {}) {
  const reply = await tryLogin(server, email, password, headers);
  if (reply.status !== 200) throw new Error(`Login answered ${outcome(reply)}`);
  return { ...createTestClient(server.url, reply.body.accessToken), cookie: cookiesOf(reply) };
}

export async function isLoggedIn(client, headers = {}) {
  return (await client.call('GET /api/auth/userInfo', { headers })).status === 200;
}

/** Gives a test member `PASSWORD`, without the wait for a verification mail. */
export async function withPassword(server, member) {
  await storePassword(server.services.db, member.id, await hashPassword(PASSWORD));
  return member;
}
