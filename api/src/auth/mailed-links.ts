import { RESEND_COOLDOWN_SECONDS } from '@workation/shared/rules/account';
import type { Db, Services, Trx } from '../platform';
import { hashSecret, newSecret } from './secrets';
import type { LinkPurpose } from './tables';

export const LINK_HOURS: Record<LinkPurpose, number> = { join: 24, resend: 24, reset: 1 };

interface MailedLink {
  memberId: number;
  email: string;
  purpose: LinkPurpose;
  isExpired: boolean;
  isVerified: boolean;
}

/** Gives the token to mail. Earlier links keep working, since mails may be opened in any order. */
export async function issueLink(
  { clock }: Services,
  trx: Trx,
  memberId: number,
  purpose: LinkPurpose,
): Promise<string> {
  const token = newSecret();
  const createdAt = clock.now();
  const expiresAt = new Date(createdAt.getTime() + LINK_HOURS[purpose] * 3_600_000);
  await trx
    .insertInto('mailedLinks')
    .values({ tokenHash: hashSecret(token), memberId, purpose, createdAt, expiresAt })
    .execute();
  return token;
}

export async function findLink(
  { clock }: Services,
  db: Db,
  token: string,
): Promise<MailedLink | null> {
  const link = await db
    .selectFrom('mailedLinks')
    .innerJoin('members', 'members.id', 'memberId')
    .select(['memberId', 'email', 'purpose', 'expiresAt', 'verifiedAt'])
    .where('tokenHash', '=', hashSecret(token))
    .executeTakeFirst();
  if (!link?.email) return null;
  const { memberId, email, purpose, expiresAt, verifiedAt } = link;
  return {
    memberId,
    email,
    purpose,
    isExpired: expiresAt <= clock.now(),
    isVerified: verifiedAt !== null,
  };
}

/** Seconds until the member may be sent another link of this kind. */
export async function cooldownLeft(
  { clock }: Services,
  trx: Trx,
  memberId: number,
  purpose: LinkPurpose,
): Promise<number> {
  const now = clock.now().getTime();
  const cooldownMs = RESEND_COOLDOWN_SECONDS * 1000;
  const recent = await trx
    .selectFrom('mailedLinks')
    .select('createdAt')
    .where('memberId', '=', memberId)
    .where('purpose', '=', purpose)
    .where('createdAt', '>', new Date(now - cooldownMs))
    // A link from further ahead was made before the clock moved back.
    .where('createdAt', '<', new Date(now + cooldownMs))
    .executeTakeFirst();
  return recent ? Math.ceil((recent.createdAt.getTime() + cooldownMs - now) / 1000) : 0;
}
