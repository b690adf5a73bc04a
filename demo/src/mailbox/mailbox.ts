import { type Clock, type Db, type Mail, type Services, MAIL_QUEUE } from '@workation/api/platform';
import { cleanText } from '@workation/shared/rules/text';

const KEPT_MAILS = 10_000;
const SHOWN_MAILS = 200;

export interface ReceivedMail extends Mail {
  receivedAt: Date;
}

export async function keepMail(db: Db, clock: Clock, { to, subject, text }: Mail): Promise<void> {
  await db
    .insertInto('demoMails')
    .values({ recipient: to.toLowerCase(), subject, text, receivedAt: clock.now() })
    .execute();
}

/** Newest first, including mail that was queued a moment ago. */
export async function readMailbox({ db, jobs }: Services, to: string): Promise<ReceivedMail[]> {
  await jobs.hurry(MAIL_QUEUE);
  // An unescaped plus tag arrives from a query string as a space.
  const recipient = cleanText(to).toLowerCase().replaceAll(' ', '+');
  return db
    .selectFrom('demoMails')
    .select(['recipient as to', 'subject', 'text', 'receivedAt'])
    .$if(recipient !== '', (query) => query.where('recipient', '=', recipient))
    .orderBy('id', 'desc')
    .limit(SHOWN_MAILS)
    .execute();
}

export async function forgetOldMail({ db }: Services): Promise<void> {
  const oldestKept = db.selectFrom('demoMails').select('id').orderBy('id', 'desc');
  await db
    .deleteFrom('demoMails')
    .where('id', '<', oldestKept.offset(KEPT_MAILS).limit(1))
    .execute();
}
