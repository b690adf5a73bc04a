import { pino } from 'pino';
import { SMTPServer } from 'smtp-server';
import { startTestServer } from '../testing/test-server';
import { MAIL_QUEUE, createSmtpMailer, queueMail } from './mail';

const CODES = { gone: 550, full: 452, login: 530 };

let server, smtp;
beforeAll(async () => {
  server = await startTestServer({ log: pino({ level: 'silent' }) });
  smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _, done) =>
      done(Object.assign(new Error('No'), { responseCode: CODES[address.split('@')[0]] })),
  });
  await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
  server.services.mailer.close();
  const url = `smtp://127.0.0.1:${smtp.server.address().port}`;
  server.services.mailer = createSmtpMailer(url, 'site@example.com');
});
afterAll(async () => {
  await server.stop();
  await new Promise((resolve) => smtp.close(resolve));
});

test('a mail that is refused for good stops and shows in the console; others wait', async () => {
  const { services, pool } = server;
  const mails = Object.keys(CODES).map((name) => ({
    to: `${name}@example.com`,
    subject: '제목',
    text: '',
  }));
  await services.db.transaction().execute((trx) => queueMail(services, trx, ...mails));
  await services.jobs.hurry(MAIL_QUEUE);
  await services.jobs.stop();

  const { rows } = await pool.query(`select data ->> 'to' as to, state from pgboss.job order by 1`);
  expect(rows).toEqual([
    { to: 'full@example.com', state: 'retry' },
    { to: 'gone@example.com', state: 'failed' },
    { to: 'login@example.com', state: 'retry' },
  ]);
  const operator = await server.member('OPERATOR');
  expect((await operator.ok('GET /api/console/audit')).content).toMatchObject([
    {
      action: '메일 발송 실패',
      target: '메일 go***@example.com',
      detail: expect.stringContaining('550'),
    },
  ]);
});
