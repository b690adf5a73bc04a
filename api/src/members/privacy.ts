import type { Privacy } from '../platform';
import { readMember, updateMember } from './accounts';
import { readChoices } from './notifications';

export const membersPrivacy: Privacy = {
  async blockers(db, memberId) {
    const operators = await db
      .selectFrom('members')
      .select('id')
      .where('role', '=', 'OPERATOR')
      .limit(2)
      .execute();
    return operators.length === 1 && operators[0]?.id === memberId
      ? ['유일한 운영자입니다. 먼저 다른 회원을 운영자로 지정해 주세요.']
      : [];
  },

  async erase(trx, memberId, { clock }) {
    await trx.deleteFrom('notifications').where('memberId', '=', memberId).execute();
    await trx.deleteFrom('notificationChoices').where('memberId', '=', memberId).execute();
    await trx.deleteFrom('phoneCodes').where('memberId', '=', memberId).execute();
    await trx.deleteFrom('phoneMessages').where('memberId', '=', memberId).execute();
    await updateMember(trx, memberId, {
      name: '탈퇴한 회원',
      role: 'MEMBER',
      email: null,
      profileImageUrl: null,
      phoneNum: null,
      company: null,
      businessNo: null,
      suspendedAt: null,
      suspensionReason: null,
      withdrawnAt: clock.now(),
    });
  },

  async export(db, memberId, services) {
    return {
      profile: await readMember(db, memberId),
      notificationChoices: await readChoices(services, db, memberId),
      notifications: await db
        .selectFrom('notifications')
        .select(['title', 'body', 'createdAt'])
        .where('memberId', '=', memberId)
        .orderBy('id')
        .execute(),
    };
  },
};
