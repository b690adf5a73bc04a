import { PASSWORD, newEmail, withPassword } from './accounts.fixture';
import { issueLink } from './mailed-links';
import { hashSecret, newSecret } from './secrets';
import { startSession } from './sessions';

function unverifiedMember({ services }) {
  return services.db
    .insertInto('members')
    .values({ email: newEmail(), name: '인증 전 회원', createdAt: services.clock.now() })
    .returning(['id', 'email'])
    .executeTakeFirstOrThrow();
}

async function linkFor(server, purpose) {
  const { services } = server;
  return issueLink(services, services.db, (await unverifiedMember(server)).id, purpose);
}

async function invite({ services }) {
  const token = newSecret();
  const expiresAt = new Date(services.clock.now().getTime() + 86_400_000);
  const { id } = await services.db
    .insertInto('hostInvitations')
    .values({ email: newEmail(), name: '새 호스트', tokenHash: hashSecret(token), expiresAt })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, token };
}

const forAnyone = (arrange, status) => ({ allow: 'anyone', arrange, status });

export default {
  'DELETE /api/member/profile/withdraw': {
    allow: 'members',
    // The last operator may not leave.
    arrange: async ({ server }) => void (await server.member('OPERATOR')),
    repeats: 'The session ends with the account, and the page reads that refusal as success',
  },
  'POST /api/auth/join': forAnyone(() => ({
    body: { userId: newEmail(), userPwd: PASSWORD, name: '새 회원' },
  })),
  'POST /api/auth/resend': forAnyone(async ({ server }) => ({
    query: { userId: (await unverifiedMember(server)).email },
  })),
  'GET /api/auth/verify': forAnyone(async ({ server }) => ({
    query: { token: await linkFor(server, 'join') },
  })),
  'POST /api/auth/login': {
    ...forAnyone(async ({ server, member }) => ({
      body: { userId: (await withPassword(server, member)).email, userPwd: PASSWORD },
    })),
    repeats: 'Each login needs new secrets, since those of the first are not kept',
  },
  'GET /api/auth/userInfo': { allow: 'members' },
  'POST /api/auth/logout': { allow: 'anyone' },

  'GET /api/auth/sessions': { allow: 'members' },
  'DELETE /api/auth/sessions': { allow: 'members' },
  'DELETE /api/auth/sessions/{id}': {
    allow: ['member'],
    arrange: async ({ server: { services }, member }) => ({
      params: { id: (await startSession(services, services.db, member.id)).id },
    }),
  },

  'PUT /api/member/profile/password': {
    allow: 'members',
    async arrange({ server, actor }) {
      if (actor) await withPassword(server, actor);
      return { body: { currentPassword: PASSWORD, newPassword: 'another password' } };
    },
  },
  'POST /api/auth/password/forgot': forAnyone(({ member }) => ({ body: { userId: member.email } })),
  'GET /api/auth/password/reset': forAnyone(async ({ server }) => ({
    query: { token: await linkFor(server, 'reset') },
  })),
  'POST /api/auth/password/reset': forAnyone(async ({ server }) => ({
    body: { token: await linkFor(server, 'reset'), newPassword: PASSWORD },
  })),

  'GET /api/auth/providers': { allow: 'anyone' },
  'GET /api/auth/{provider}/start': forAnyone(
    () => ({ params: { provider: 'kakao' }, query: { next: '/qna' } }),
    302,
  ),
  'GET /api/auth/{provider}/callback': forAnyone(
    () => ({ params: { provider: 'naver' }, query: { code: 'code', state: 'state' } }),
    302,
  ),

  'POST /api/console/invitations': {
    allow: ['operator'],
    arrange: () => ({ body: { email: newEmail(), name: '새 호스트' } }),
  },
  'GET /api/console/invitations': { allow: ['operator'] },
  'DELETE /api/console/invitations/{id}': {
    allow: ['operator'],
    arrange: async ({ server }) => ({ params: { id: (await invite(server)).id } }),
    stale:
      'Nothing is overwritten, and an invitation accepted meanwhile is gone, which the refusal says',
  },
  'GET /api/auth/invitation': forAnyone(async ({ server }) => ({
    query: { token: (await invite(server)).token },
  })),
  'POST /api/auth/invitation': forAnyone(async ({ server }) => ({
    body: { token: (await invite(server)).token, name: '새 호스트', userPwd: PASSWORD },
  })),
};
