import { keepMail } from '@workation/api/demo/mailbox/mailbox';
import { startSmtpSink } from '@workation/api/demo/smtp-sink';
import type { Clock } from '@workation/api/platform/clock';
import type { Db } from '@workation/api/platform/database';
import { type Mailer, createSmtpMailer } from '@workation/api/platform/mail';
import type { Settings } from '@workation/api/settings/settings';

/** Without a mail server, which only demo mode allows, mail goes by SMTP to the demo mailbox. */
export async function openMailer(settings: Settings, db: Db, clock: Clock): Promise<Mailer> {
  const from = settings.MAIL_FROM ?? `워케이션 <${settings.OPERATOR_EMAIL}>`;
  if (settings.SMTP_URL) return createSmtpMailer(settings.SMTP_URL, from);

  const sink = await startSmtpSink((mail) => keepMail(db, clock, mail));
  const mailer = createSmtpMailer(sink.url, from);
  return {
    send: mailer.send,
    close() {
      mailer.close();
      void sink.close();
    },
  };
}
