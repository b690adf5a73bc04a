import path from 'node:path';
import { expect, test } from '@playwright/test';
import { newFolder } from './support/daemon.js';
import { SHUT_DOWN, startPostgres } from './support/postgres.js';
import { startSeaweed } from './support/seaweed.js';
import { OPERATOR, clientFor } from './support/topology';
import { createTrader, expectExactly, openShop, pdfOf } from './support/trade';
import { createServer, workation } from './support/workation.js';

/** Large enough to go to S3 in several parts. */
const LARGE_FILE_BYTES = 12 * 1024 * 1024;

async function succeed(args, settings) {
  expect(await workation(args, settings)).toMatchObject({ code: 0, stderr: '' });
}

test('a site moves from the embedded database to PostgreSQL and S3, and back', async () => {
  const [postgres, s3] = await Promise.all([startPostgres(), startSeaweed()]);
  const hosted = { DATABASE_URL: await postgres.createDatabase('moved'), ...s3.settings };
  const [first, last] = [{ DATA_DIR: newFolder('data') }, { DATA_DIR: newFolder('data') }];
  const [outward, homeward] = ['out', 'home'].map((name) =>
    path.join(newFolder(name), 'site.tar.gz'),
  );
  const trades = [];
  let server;
  let shop;

  /** Finds everything so far, then adds to it, which also proves the id sequences. */
  async function serveAndTrade(settings, flags) {
    server = await createServer(settings, flags);
    await server.start();
    const member = await clientFor(server.url, 'member2@example.com');
    const operator = await clientFor(server.url, OPERATOR);
    await expectExactly(member, trades);
    shop ??= await openShop(operator);
    trades.push(
      await createTrader({ operator, shop }).trade(member, { file: pdfOf(LARGE_FILE_BYTES) }),
    );

    const { version } = (await (await fetch(`${server.url}/releases.json`)).json())['mf-qna'];
    const { content } = await member.ok('GET /api/package');
    const page = await (await fetch(`${server.url}/qna`)).text();
    const script = page.match(new RegExp(`/remotes/mf-qna/${version}/[\\w./-]+\\.js`))[0];
    for (const address of [script, content.at(-1).files[0].fileUrl]) {
      expect((await fetch(new URL(address, server.url))).status).toBe(200);
    }
  }

  try {
    await serveAndTrade(first);
    expect((await workation(['backup', outward], first)).stderr).toContain('stop it');
    await server.stop();
    await succeed(['backup', outward], first);

    await succeed(['restore', outward], hosted);
    expect((await workation(['restore', outward], hosted)).stderr).toContain('not empty');
    await serveAndTrade(hosted, ['--no-bundled']);
    await succeed(['backup', homeward], hosted);
    await server.stop();

    await succeed(['restore', homeward], last);
    await serveAndTrade(last, ['--no-bundled']);
  } finally {
    await server?.stop();
    await Promise.all([postgres.stop(SHUT_DOWN), s3.stop('SIGKILL')]);
  }
});
