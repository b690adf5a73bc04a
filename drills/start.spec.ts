import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { freePort, newFolder } from './support/daemon.js';
import { SHUT_DOWN, query, startPostgres } from './support/postgres.js';
import { clientFor } from './support/topology';
import { createServer, workation } from './support/workation.js';

async function expectRefusal(settings, advice) {
  const { code, stdout, stderr } = await workation(['start'], {
    PORT: await freePort(),
    ...settings,
  });
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(stderr).toContain(advice);
}

test('a start that cannot work stops with one sentence that says what to do', async () => {
  const DATA_DIR = newFolder('data');
  const server = await createServer({ DATA_DIR });
  await server.start();
  const aFile = path.join(DATA_DIR, 'a-file');
  writeFileSync(aFile, '');
  const nobody = `127.0.0.1:${await freePort()}`;
  const s3Keys = { S3_ACCESS_KEY_ID: 'key', S3_SECRET_ACCESS_KEY: 'secret' };
  try {
    await expectRefusal({ DATA_DIR }, 'stop it, or set DATA_DIR to another folder');
    await expectRefusal({ PORT: server.port }, 'set PORT to a free port');
    await expectRefusal({ PORT: 'eighty' }, 'PORT must be a whole number');
    await expectRefusal({ DATA_DIR: aFile }, 'set DATA_DIR to a writable folder');
    await expectRefusal({ DATABASE_URL: `postgres://${nobody}/x` }, 'correct DATABASE_URL');
    await expectRefusal({ S3_URL: `http://${nobody}/x`, ...s3Keys }, 'check S3_URL');
    await expectRefusal({ WORKATION_MODE: 'production' }, 'Set DATABASE_URL');
  } finally {
    await server.stop();
  }
});

test('a first start that is killed half-way leaves a folder that the next one can use', async () => {
  const DATA_DIR = newFolder('data');
  const server = await createServer({ DATA_DIR });
  for (const stage of ['database.partial', 'database', 'files']) {
    server.launch();
    await expect.poll(() => existsSync(path.join(DATA_DIR, stage)), { intervals: [20] }).toBe(true);
    await server.stop('SIGKILL');
  }
  await server.start();
  const member = await clientFor(server.url, 'member@example.com');
  expect(server.output()).toContain('officer@example.com');

  expect(await server.stop('SIGINT')).toBe(0);
  await server.start();
  expect((await member.ok('GET /api/package', { query: { size: 24 } })).content).toHaveLength(24);
  expect(await member.ok('GET /api/auth/userInfo')).toMatchObject({ userId: 'member@example.com' });
  await server.stop();
});

test('two demo processes that start at once seed once, and share their logins', async () => {
  const postgres = await startPostgres();
  const settings = {
    DATABASE_URL: await postgres.createDatabase('demo'),
    DATA_DIR: newFolder('data'),
  };
  const servers = [await createServer(settings), await createServer(settings)];
  try {
    await Promise.all(servers.map((server) => server.start()));
    const doubled = 'select name from packages group by name having count(*) > 1';
    expect(await query(settings.DATABASE_URL, doubled)).toEqual([]);
    const { accessToken } = await clientFor(servers[0].url, 'member@example.com');
    const headers = { Authorization: `Bearer ${accessToken}` };
    expect((await fetch(`${servers[1].url}/api/auth/userInfo`, { headers })).status).toBe(200);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await postgres.stop(SHUT_DOWN);
  }
});
