import type { Db } from '../platform/database';
import { queueMail } from '../platform/mail';
import type { Services } from '../platform/services';

export interface Notice {
  memberId: number;
  topic: 'booking' | 'answer' | 'subsidy';
  title: string;
  body: string;
  /** The in-site path that the notice is about. */
  path: string;
}

/** Tells a member, by the channels that they chose, once `trx` commits. */
export async function notify(services: Services, trx: Db, notice: Notice): Promise<void> {
  const { email } = await trx
    .selectFrom('members')
    .select('email')
    .where('id', '=', notice.memberId)
    .executeTakeFirstOrThrow();
  if (!email) return;
  await queueMail(services, trx, {
    to: email,
    subject: `[워케이션] ${notice.title}`,
    text: `${notice.body}\n\n${services.settings.PUBLIC_URL}${notice.path}`,
  });
}
