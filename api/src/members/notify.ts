import type { NoticeTopic } from '@workation/shared/contracts/members';
import type { Db } from '../platform/database';
import { queueMail } from '../platform/mail';
import type { Services } from '../platform/services';

export interface Notice {
  memberId: number;
  topic: NoticeTopic;
  title: string;
  body: string;
  /** The in-site path that the notice is about. */
  path: string;
}

/** Tells a member, by the channels that they chose, once `trx` commits. */
export async function notify(services: Services, trx: Db, notice: Notice): Promise<void> {
  const { memberId, topic, title, body, path } = notice;
  const member = await trx
    .selectFrom('members')
    .leftJoin('notificationChoices', (join) =>
      join.onRef('memberId', '=', 'members.id').on('topic', '=', topic),
    )
    .select(['email', 'mail', 'browser'])
    .where('id', '=', memberId)
    .where('withdrawnAt', 'is', null)
    .executeTakeFirst();
  if (!member) return;

  if (member.browser !== false) {
    await trx
      .insertInto('notifications')
      .values({ memberId, title, body, path, createdAt: services.clock.now() })
      .execute();
  }
  if (member.mail !== false && member.email) {
    const site = services.settings.PUBLIC_URL;
    await queueMail(services, trx, {
      to: member.email,
      subject: `[워케이션] ${title}`,
      text: `${body}\n\n${site}${path}\n\n받을 알림은 마이페이지의 설정에서 바꿀 수 있습니다.`,
    });
  }
}
