import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { type Services, Refusal, audit } from '@workation/api/platform';
import type { FastifyRequest } from 'fastify';
import type { Actor } from './history';
import { refusal } from './refuse';

const TOKEN_BYTES = 32;
const NO_SITE_TOKEN =
  '서버에 RELEASE_TOKEN이 설정되어 있지 않습니다. 설정하고 서버를 다시 시작해 주세요.';

export interface TokenHolder extends Actor {
  /** The one name that the token may release; null for the site's own token. */
  scope: string | null;
}

const digest = (token: string): Buffer => createHash('sha256').update(token).digest();

/** Any valid release token, which is enough for reading. */
export async function identify(
  { db, settings }: Services,
  request: FastifyRequest,
): Promise<TokenHolder> {
  const given = digest(request.headers.authorization?.match(/^Bearer\s+(.+)$/i)?.[1] ?? '');
  const siteToken = settings.RELEASE_TOKEN;
  if (siteToken && timingSafeEqual(given, digest(siteToken))) {
    return { memberId: null, label: '사이트 배포 토큰', scope: null };
  }
  const team = await db
    .selectFrom('releaseTokens')
    .select('name')
    .where('hash', '=', given.toString('hex'))
    .executeTakeFirst();
  if (!team && siteToken) throw new Refusal('RELEASE-0001');
  if (!team)
    throw refusal(
      'RELEASE-0001',
      NO_SITE_TOKEN,
      'The site has no RELEASE_TOKEN: set one there, and restart it.',
    );
  return { memberId: null, label: `${team.name} 배포 토큰`, scope: team.name };
}

/** A token that may change `name`. With no name, only the site's own token will do. */
export async function authorise(
  services: Services,
  request: FastifyRequest,
  name?: string,
): Promise<TokenHolder> {
  const holder = await identify(services, request);
  if (holder.scope === null || holder.scope === name) return holder;
  const needed = name ? `${name}의 토큰` : '사이트 배포 토큰';
  throw refusal(
    'RELEASE-0002',
    `이 토큰은 ${holder.scope} 전용입니다. ${needed}을 사용해 주세요.`,
    `This token is for ${holder.scope} only: use ${name ? `that of ${name}, or ` : ''}the site's.`,
  );
}

/** Only the hash is kept, so the token is shown this once. */
export async function issueToken(services: Services, name: string): Promise<string> {
  const token = `wrt_${randomBytes(TOKEN_BYTES).toString('base64url')}`;
  const row = { name, hash: digest(token).toString('hex'), createdAt: services.clock.now() };
  await services.db.transaction().execute(async (trx) => {
    await trx
      .insertInto('releaseTokens')
      .values(row)
      .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
      .execute();
    await audit(services, trx, { actorId: null, action: '배포 토큰 발급', target: name });
  });
  return token;
}

export async function revokeToken(services: Services, name: string): Promise<void> {
  await services.db.transaction().execute(async (trx) => {
    const revoked = trx.deleteFrom('releaseTokens').where('name', '=', name).returning('name');
    if (!(await revoked.executeTakeFirst())) {
      throw refusal(
        'COMMON-0004',
        `${name}에 발급된 배포 토큰이 없습니다.`,
        `${name} has no token: check the name.`,
      );
    }
    await audit(services, trx, { actorId: null, action: '배포 토큰 폐기', target: name });
  });
}
