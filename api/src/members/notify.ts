import type { NotificationTopic } from '@workation/shared/contracts/members';
import { type Mail, type Services, type Trx, queueMail } from '../platform';
import { type QueuedMessage, queueMessages } from './phone/outbox';
import { solapiSettings } from './phone/solapi-settings';
import type { PhoneMessage } from './phone/templates';

export interface Notification {
  memberId: number;
  topic: NotificationTopic;
  title: string;
  body: string;
  /** The in-site path that the notification is about. */
  path: string;
  /** Paragraphs that only the mail has room for. */
  details?: string;
  /** What a confirmed phone is sent, if anything. Its link is `path`. */
  message?: PhoneMessage<'링크'>;
}

function asMail({ settings }: Services, to: string, notification: Notification): Mail {
  const { title, body, details, path } = notification;
  const closing = '받을 알림은 마이페이지의 설정에서 바꿀 수 있습니다.';
  return {
    to,
    subject: `[워케이션] ${title}`,
    text: [body, settings.PUBLIC_URL + path, details, closing].filter(Boolean).join('\n\n'),
  };
}

/** Tells members, by the channels that they chose, once `trx` commits. */
export async function notify(
  services: Services,
  trx: Trx,
  ...notifications: Notification[]
): Promise<void> {
  if (notifications.length === 0) return;
  const choices = await trx
    .selectFrom('members')
    .leftJoin('notificationChoices', 'memberId', 'members.id')
    .select(['id', 'email', 'phoneNum', 'phoneConfirmedAt', 'topic', 'mail', 'browser', 'phone'])
    .where('id', 'in', [...new Set(notifications.map(({ memberId }) => memberId))])
    .where('withdrawnAt', 'is', null)
    .execute();

  const createdAt = services.clock.now();
  const forBrowsers = [];
  const mails = [];
  const messages: QueuedMessage[] = [];
  for (const notification of notifications) {
    const { memberId, topic, title, body, path, message } = notification;
    const own = choices.filter(({ id }) => id === memberId);
    const [member] = own;
    if (!member) continue;
    const choice = own.find((row) => row.topic === topic);
    if (choice?.browser !== false) forBrowsers.push({ memberId, title, body, path, createdAt });
    if (choice?.mail !== false && member.email)
      mails.push(asMail(services, member.email, notification));
    if (choice?.phone !== false && message && member.phoneNum && member.phoneConfirmedAt) {
      const variables = { ...message.variables, 링크: services.settings.PUBLIC_URL + path };
      messages.push({
        memberId,
        recipient: member.phoneNum,
        template: message.template,
        variables,
      });
    }
  }
  if (forBrowsers.length > 0) await trx.insertInto('notifications').values(forBrowsers).execute();
  if (mails.length > 0) await queueMail(services, trx, ...mails);
  if (messages.length > 0 && solapiSettings(services.settings))
    await queueMessages(services, trx, ...messages);
}

export async function notifyOperators(
  services: Services,
  trx: Trx,
  notification: Omit<Notification, 'memberId'>,
): Promise<void> {
  const operators = await trx
    .selectFrom('members')
    .select('id')
    .where('role', '=', 'OPERATOR')
    .execute();
  await notify(services, trx, ...operators.map(({ id }) => ({ ...notification, memberId: id })));
}
