import type { ProviderId } from '@workation/shared/contracts/auth/social';
import { MAX_NAME_LENGTH, PROVIDER_LABELS } from '@workation/shared/rules/account';
import { isEmail, normalizeEmail } from '@workation/shared/rules/email';
import { cleanText } from '@workation/shared/rules/text';
import { sql } from 'kysely';
import { addMember, updateMember } from '../../members';
import { type Db, type Services, type Trx, seal, unseal } from '../../platform';
import { clientOf } from './clients';
import type { Client, Identity, Tokens } from './provider';

const UNLINK_QUEUE = 'social-unlink';
const KEY_PURPOSE = 'social-token';

interface Link {
  provider: ProviderId;
  subject: string;
  sealedToken: string;
}

function findLink(db: Db, provider: ProviderId, subject: string) {
  return db
    .selectFrom('socialLinks')
    .select('memberId')
    .where('provider', '=', provider)
    .where('subject', '=', subject)
    .executeTakeFirst();
}

/** Finds the person's account or opens one. Two accounts are never merged by e-mail. */
export function memberForIdentity(
  services: Services,
  {
    id,
    client,
    identity,
    tokens,
  }: { id: ProviderId; client: Client; identity: Identity; tokens: Tokens },
): Promise<number> {
  const { subject, email, picture } = identity;
  const { provider } = client.adapter;
  const sealedToken = seal(
    services.keyFor(KEY_PURPOSE),
    tokens.refresh_token ?? tokens.access_token,
  );
  const fromProvider = {
    email: email && isEmail(email) ? normalizeEmail(email) : null,
    verifiedAt: identity.isEmailVerified ? services.clock.now() : null,
    profileImageUrl: picture?.startsWith('https://') ? cleanText(picture) : null,
  };

  return services.db.transaction().execute(async (trx) => {
    // A first login in two tabs has no row to lock yet.
    await sql`select pg_advisory_xact_lock(hashtext(${`${id} ${subject}`}))`.execute(trx);
    const link = await findLink(trx, id, subject);
    if (link) {
      await updateMember(trx, link.memberId, fromProvider);
      // Google sends a refresh token with the first consent only.
      if (tokens.refresh_token) {
        await trx
          .updateTable('socialLinks')
          .set({ sealedToken })
          .where('memberId', '=', link.memberId)
          .execute();
      }
      return link.memberId;
    }

    const name =
      cleanText(identity.name?.slice(0, MAX_NAME_LENGTH) ?? '') ||
      `${PROVIDER_LABELS[provider]} 회원`;
    const memberId = await addMember(services, trx, { provider, name, ...fromProvider });
    if (memberId === undefined) throw new Error('Only e-mail accounts have unique addresses');
    await trx
      .insertInto('socialLinks')
      .values({ provider: id, subject, memberId, sealedToken })
      .execute();
    return memberId;
  });
}

/** The provider hears of it after the commit, so its outage cannot block a withdrawal. */
export async function removeSocialLink(
  { jobs }: Services,
  trx: Trx,
  memberId: number,
): Promise<void> {
  const link = await trx
    .deleteFrom('socialLinks')
    .where('memberId', '=', memberId)
    .returning(['provider', 'subject', 'sealedToken'])
    .executeTakeFirst();
  if (link) await jobs.send(trx, UNLINK_QUEUE, link);
}

export function unlinkQueuedAccounts({ db, jobs, settings, keyFor }: Services): Promise<void> {
  return jobs.work<Link>(UNLINK_QUEUE, async ({ provider, subject, sealedToken }) => {
    const client = clientOf(settings, provider);
    const hasJoinedAgain = await findLink(db, provider, subject);
    if (!client || hasJoinedAgain) return;
    const token = unseal(keyFor(KEY_PURPOSE), sealedToken);
    await client.adapter.unlink(client.connection, { subject, token });
  });
}
