import { createTransport } from 'nodemailer';
import { audit } from './audit';
import type { Trx } from './database';
import { HopelessJob } from './job-batch';
import type { Services } from './services';

export const MAIL_QUEUE = 'mail';
const CONNECTIONS = 5;
const CONNECT_TIMEOUT_MS = 30_000;
/** A server may scan a mail for minutes before it accepts it. Giving up sooner would send it twice. */
const REPLY_TIMEOUT_MS = 180_000;
/** These refuse our login rather than the mail, which can go once `SMTP_URL` is put right. */
const LOGIN_REFUSALS = [530, 534, 535];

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
    maxConnections: CONNECTIONS,
    connectionTimeout: CONNECT_TIMEOUT_MS,
    greetingTimeout: CONNECT_TIMEOUT_MS,
    socketTimeout: REPLY_TIMEOUT_MS,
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

/** The server's code, if it will never take this mail. */
function permanentRefusalIn(error: unknown): number | undefined {
  const { responseCode = 0, code } = Object(error) as { responseCode?: number; code?: string };
  const isAboutMail = code === 'EENVELOPE' || code === 'EMESSAGE';
  const isPermanent = responseCode >= 500 && !LOGIN_REFUSALS.includes(responseCode);
  return isAboutMail && isPermanent ? responseCode : undefined;
}

async function deliver(services: Services, mail: Mail): Promise<void> {
  try {
    await services.mailer.send(mail);
  } catch (cause) {
    const code = permanentRefusalIn(cause);
    if (!code) throw cause;
    // The log outlives accounts, so it holds too little of the address to name anyone.
    await audit(services, services.db, {
      actorId: null,
      action: '메일 발송 실패',
      target: `메일 ${mail.to.replace(/^(.{0,2}).*@/, '$1***@')}`,
      detail: `메일 서버가 받기를 거부해(${code}) 다시 보내지 않습니다.`,
    });
    throw new HopelessJob(`The mail server refused a mail with ${code}`, { cause });
  }
}

export function deliverQueuedMail(services: Services): Promise<void> {
  return services.jobs.work<Mail>(MAIL_QUEUE, (mail) => deliver(services, mail), {
    atOnce: CONNECTIONS,
  });
}
