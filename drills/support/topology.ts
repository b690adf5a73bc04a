import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { startSmtpSink } from '../../demo/src/mailbox/smtp-sink';
import { createTestClient } from '../../api/src/testing/test-client';
import { PASSWORD, RELEASE_TOKEN } from '../../e2e/support/site';
import { freePort } from './daemon.js';
import { startLink } from './link.js';
import { startNginx } from './nginx.js';
import { SHUT_DOWN, startPostgres } from './postgres.js';
import { startSeaweed } from './seaweed.js';
import { createServer, productionSettings, workation } from './workation.js';

export const OPERATOR = 'operator@example.com';

export async function clientFor(url, userId) {
  const body = { userId, userPwd: PASSWORD };
  const { accessToken } = await createTestClient(url).ok('POST /api/auth/login', { body });
  return { ...createTestClient(url, accessToken), accessToken };
}

export async function startMailServer() {
  const port = await freePort();
  const mails = [];
  let sink;
  const receive = (mail) => sleep(server.acceptAfterMs, mails.push(mail));
  const server = {
    url: `smtp://127.0.0.1:${port}`,
    mails,
    acceptAfterMs: 0,
    start: async () => void (sink = await startSmtpSink(receive, port)),
    stop: () => sink.close(),
  };
  await server.start();
  return server;
}

/**
 * Production as it is deployed: two processes, started at the same moment, behind nginx and on
 * PostgreSQL, S3 and SMTP. It begins with one operator and nothing else. With `throughLinks`, each
 * process reaches the database through a proxy of its own, which can be silenced.
 */
export async function startTopology(extraSettings = {}, { throughLinks = false } = {}) {
  const [postgres, s3, smtp] = await Promise.all([
    startPostgres(),
    startSeaweed(),
    startMailServer(),
  ]);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = productionSettings({
    PUBLIC_URL: url,
    DATABASE_URL: await postgres.createDatabase('workation'),
    SMTP_URL: smtp.url,
    TRUST_PROXY: '127.0.0.1',
    RELEASE_TOKEN,
    ...s3.settings,
    ...extraSettings,
  });
  const links = [];
  const servers = [];
  while (servers.length < 2) {
    if (throughLinks) links.push(await startLink(settings.DATABASE_URL));
    const DATABASE_URL = links.at(-1)?.url ?? settings.DATABASE_URL;
    servers.push(await createServer({ ...settings, DATABASE_URL }));
  }
  await Promise.all(servers.map((server) => server.start()));
  const nginx = await startNginx(port, servers);
  const created = await workation(['create-operator', '--email', OPERATOR], settings, PASSWORD);
  expect(created).toMatchObject({ code: 0, stderr: '' });

  const anonymous = createTestClient(url);
  async function mailTo(to, subject = /./) {
    const find = () => smtp.mails.findLast((mail) => mail.to === to && subject.test(mail.subject));
    await expect.poll(find, `mail to ${to}`).toBeDefined();
    return find();
  }

  return {
    ...{ url, settings, postgres, s3, smtp, servers, links, nginx, anonymous, mailTo },
    operator: await clientFor(url, OPERATOR),
    /** Signs up, follows the mail and logs in. */
    async newMember(userId) {
      await anonymous.ok('POST /api/auth/join', {
        body: { userId, userPwd: PASSWORD, name: '회원' },
      });
      const [, token] = (await mailTo(userId)).text.match(/\/verify\?token=(\S+)/);
      await anonymous.ok('GET /api/auth/verify', { query: { token } });
      return clientFor(url, userId);
    },
    async stop() {
      await Promise.all([nginx, ...servers].map((program) => program.stop()));
      for (const link of links) link.stop();
      await Promise.all([postgres.stop(SHUT_DOWN), s3.stop('SIGKILL'), smtp.stop()]);
    },
  };
}
