import { readMember } from '../members';
import type { Privacy } from '../platform';
import { lastDestination } from './mailed-links';
import { endSessions } from './sessions';
import { removeSocialLink } from './social/social-links';

export const authPrivacy: Privacy = {
  async erase(trx, memberId, services) {
    const { email } = await readMember(trx, memberId);
    await trx.deleteFrom('hostInvitations').where('email', '=', email).execute();
    await trx.deleteFrom('passwords').where('memberId', '=', memberId).execute();
    await trx.deleteFrom('mailedLinks').where('memberId', '=', memberId).execute();
    await endSessions(trx, memberId);
    await removeSocialLink(services, trx, memberId);
  },

  async export(db, memberId, services) {
    return {
      signInDestination: await lastDestination(services, db, memberId),
      sessions: await db
        .selectFrom('sessions')
        .select(['userAgent', 'createdAt', 'lastSeenAt'])
        .where('memberId', '=', memberId)
        .execute(),
      socialLinks: await db
        .selectFrom('socialLinks')
        .select(['provider', 'subject'])
        .where('memberId', '=', memberId)
        .execute(),
    };
  },
};
