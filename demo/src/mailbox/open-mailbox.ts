import { type Clock, type Db, type Mailer, createSmtpMailer } from '@workation/api/platform';
import { keepMail } from './mailbox';
import { startSmtpSink } from './smtp-sink';

/** A mailer whose mail goes by real SMTP to the mailbox page. */
export async function openMailbox(db: Db, clock: Clock, from: string): Promise<Mailer> {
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
