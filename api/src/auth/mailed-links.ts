import { RESEND_COOLDOWN_SECONDS } from '@workation/shared/rules/account';
import { keptDestination } from '@workation/shared/rules/destination';
import { type Db, type Services, type Trx, seal, unseal } from '../platform';
import { hashSecret, newSecret } from './secrets';
import type { LinkPurpose } from './tables';

export const LINK_HOURS: Record<LinkPurpose, number> = { join: 24, resend: 24, reset: 1 };

const KEY_PURPOSE = 'link-destination';

export interface MailedLink {
  memberId: number;
  email: string;
  purpose: LinkPurpose;
  isExpired: boolean;
  isVerified: boolean;
  next?: string;
}

function openDestination({ keyFor }: Services, sealed?: string | null): string | undefined {
  try {
    return sealed ? unseal(keyFor(KEY_PURPOSE), sealed) : undefined;
  } catch {
    // The site's secret has changed since, which is no reason to refuse the link.
    return undefined;
  }
}

/** Where the member was going when they were last sent a link. */
export async function lastDestination(
  services: Services,
  db: Db,
  memberId: number,
): Promise<string | undefined> {
  const link = await db
    .selectFrom('mailedLinks')
    .select('sealedNext')
    .where('memberId', '=', memberId)
    .where('sealedNext', 'is not', null)
    .orderBy('createdAt', 'desc')
    .executeTakeFirst();
  return openDestination(services, link?.sealedNext);
}

/**
 * Gives the token to mail. Earlier links keep working, since mails may be opened in any order.
 * `next` stays here, so it reaches any tab or device while the mail holds nothing that was typed.
 */
export async function issueLink(
  { clock, keyFor }: Services,
  trx: Trx,
  memberId: number,
  purpose: LinkPurpose,
  next?: string,
): Promise<string> {
  const destination = keptDestination(next);
  const sealedNext = destination === '/' ? null : seal(keyFor(KEY_PURPOSE), destination);
  const token = newSecret();
  const createdAt = clock.now();
  const expiresAt = new Date(createdAt.getTime() + LINK_HOURS[purpose] * 3_600_000);
  await trx
    .insertInto('mailedLinks')
    .values({ tokenHash: hashSecret(token), memberId, purpose, sealedNext, createdAt, expiresAt })
    .execute();
  return token;
}

export async function findLink(
  services: Services,
  db: Db,
  token: string,
): Promise<MailedLink | null> {
  const link = await db
    .selectFrom('mailedLinks')
    .innerJoin('members', 'members.id', 'memberId')
    .select(['memberId', 'email', 'purpose', 'sealedNext', 'expiresAt', 'verifiedAt'])
    .where('tokenHash', '=', hashSecret(token))
    .executeTakeFirst();
  if (!link?.email) return null;
  const { memberId, email, purpose, expiresAt, verifiedAt } = link;
  return {
    memberId,
    email,
    purpose,
    isExpired: expiresAt <= services.clock.now(),
    isVerified: verifiedAt !== null,
    next: openDestination(services, link.sealedNext),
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
