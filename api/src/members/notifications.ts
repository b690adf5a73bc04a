import type { NotificationTopic } from '@workation/shared/contracts/members';
import type { Db, Router, Services } from '../platform';
import { solapiSettings } from './phone/solapi-settings';

const TOPIC_LABELS: Record<NotificationTopic, string> = {
  booking: '예약·결제',
  answer: '1:1 문의 답변',
  subsidy: '지원금',
  review: '후기와 답글',
};
const PHONE_TOPICS = ['booking', 'answer'];
const FEED_SIZE = 10;
const KEEP_MS = 7 * 86_400_000;

interface Choice {
  topic: string;
  label: string;
  mail: boolean;
  browser: boolean;
  phone?: boolean;
}

export async function readChoices(
  { settings }: Services,
  db: Db,
  memberId: number,
): Promise<Choice[]> {
  const rows = await db
    .selectFrom('notificationChoices')
    .selectAll()
    .where('memberId', '=', memberId)
    .execute();
  return Object.entries(TOPIC_LABELS).map(([topic, label]) => {
    const {
      mail = true,
      browser = true,
      phone = true,
    } = rows.find((row) => row.topic === topic) ?? {};
    const hasPhone = PHONE_TOPICS.includes(topic) && solapiSettings(settings) !== null;
    return { topic, label, mail, browser, ...(hasPhone && { phone }) };
  });
}

export function notificationRoutes(router: Router, services: Services): void {
  const { db } = services;

  router.handle('GET /api/member/notifications', async ({ caller }) => {
    const rows = await db
      .selectFrom('notifications')
      .selectAll()
      .where('memberId', '=', caller.id)
      .orderBy('id', 'desc')
      .limit(FEED_SIZE)
      .execute();
    return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
  });

  router.handle('GET /api/member/notification-choices', ({ caller }) =>
    readChoices(services, db, caller.id),
  );

  router.handle(
    'PUT /api/member/notification-choices/{topic}',
    async ({ caller, params, body }) => {
      const choice = { memberId: caller.id, ...params, ...body };
      await db
        .insertInto('notificationChoices')
        .values(choice)
        .onConflict((conflict) => conflict.columns(['memberId', 'topic']).doUpdateSet(choice))
        .execute();
      return readChoices(services, db, caller.id);
    },
  );
}

export async function forgetOldNotifications({ db, clock }: Services): Promise<void> {
  const oldest = new Date(clock.now().getTime() - KEEP_MS);
  await db.deleteFrom('notifications').where('createdAt', '<', oldest).execute();
}
