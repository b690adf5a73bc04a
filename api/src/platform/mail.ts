import { createTransport } from 'nodemailer';
import type { Trx } from './database';
import type { Services } from './services';

export const MAIL_QUEUE = 'mail';
const SMTP_TIMEOUT_MS = 10_000;

/** Mail is plain text, so that what users typed stays text. */
export interface Mail {
  to: string;
  subject: string;
  text: string;
}

export interface Mailer {
  send(mail: Mail): Promise<void>;
  close(): void;
}

export function createSmtpMailer(url: string, from: string): Mailer {
  const transport = createTransport({
    url,
    pool: true,
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS,
  });
  return {
    async send({ to, subject, text }) {
      await transport.sendMail({ from, to: { name: '', address: to }, subject, text });
    },
    close: () => transport.close(),
  };
}

/** The mail leaves once `trx` commits, and waits while the mail server is down. */
export function queueMail({ jobs }: Services, trx: Trx, ...mails: Mail[]): Promise<void> {
  return jobs.send(trx, MAIL_QUEUE, ...mails);
}

export function deliverQueuedMail({ jobs, mailer }: Services): Promise<void> {
  return jobs.work<Mail>(MAIL_QUEUE, (mail) => mailer.send(mail), { together: true });
}
