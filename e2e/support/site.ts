import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { freePort } from '../../api/src/testing/free-port';
import { createTestClient } from '../../api/src/testing/test-client';
import { root, run } from '../../scripts/workspace.js';
import { serveTiles } from './tiles';

export const PASSWORD = 'workation-demo';
export const RELEASE_TOKEN = 'a-release-token-for-browser-tests-only';

async function onPostgres(statement) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

async function until(what, attempt) {
  for (const deadline = Date.now() + 80_000; Date.now() < deadline; await sleep(100)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/**
 * Runs the built `workation start` in demo mode on a new database: embedded, or on the PostgreSQL
 * at `TEST_DATABASE_URL`.
 */
export async function startSite({ args = [], env = {} } = {}) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const dataDir = mkdtempSync(path.join(tmpdir(), 'workation-e2e-'));
  const database = process.env.TEST_DATABASE_URL && `e2e_${randomUUID().replaceAll('-', '')}`;
  async function makeData() {
    if (database) await onPostgres(`create database ${database}`);
    else if (process.env.SEEDED_DATA && !env.DATA_DIR) {
      cpSync(process.env.SEEDED_DATA, dataDir, { recursive: true });
    }
  }
  async function dropData() {
    if (database) await onPostgres(`drop database ${database} with (force)`);
    rmSync(dataDir, { recursive: true, force: true });
  }
  await makeData();
  const tiles = await serveTiles();
  const settings = {
    PATH: process.env.PATH,
    PORT: String(port),
    DATA_DIR: dataDir,
    RATE_LIMIT: 'off',
    RELEASE_TOKEN,
    MAP_TILE_URL: tiles.url,
    ...(database && { DATABASE_URL: new URL(database, process.env.TEST_DATABASE_URL).href }),
    ...env,
  };

  let child;
  let output = '';
  let clockMoved = false;
  async function launch() {
    const command = [path.join(root, 'cli/bin/workation.js'), 'start', ...args];
    child = spawn(process.execPath, command, { env: settings });
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text));
    await until('the server', async () => {
      if (child.exitCode !== null) throw new Error(`The server stopped:\n${output}`);
      return (await fetch(`${url}/healthz`).catch(() => null))?.ok;
    });
  }
  async function halt(signal) {
    if (child.kill(signal)) await once(child, 'exit');
  }
  await launch();

  const anonymous = createTestClient(url);
  const json = (method, address, body) =>
    fetch(url + address, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });

  const site = {
    url,
    settings,
    anonymous,
    /** All that the server has printed. */
    output: () => output,
    /** An API client for a demo account (`'host'`) or any address with the demo password. */
    async as(account) {
      const body = { userId: emailOf(account), userPwd: PASSWORD };
      const { accessToken } = await anonymous.ok('POST /api/auth/login', { body });
      return createTestClient(url, accessToken);
    },
    /** Signs up and verifies a new member through the API, and gives the address. */
    async newMember(name = '새 회원') {
      const userId = `${randomUUID().slice(0, 8)}@example.com`;
      await anonymous.ok('POST /api/auth/join', { body: { userId, userPwd: PASSWORD, name } });
      const [, token] = (await site.mailTo(userId)).text.match(/\/verify\?token=(\S+)/);
      await anonymous.ok('GET /api/auth/verify', { query: { token } });
      return userId;
    },
    /** Waits for the newest mail to an address whose subject matches. */
    mailTo: (to, subject = /./) =>
      until(`mail to ${to}`, async () => {
        const mails = await (
          await fetch(`${url}/demo/mail.json?${new URLSearchParams({ to })}`)
        ).json();
        return mails.find((mail) => subject.test(mail.subject));
      }),
    /** Waits for the newest phone message to a number whose text matches. */
    messageTo: (to, pattern) =>
      until(`a message to ${to}`, async () => {
        const messages = await (
          await fetch(`${url}/demo/messages.json?${new URLSearchParams({ to })}`)
        ).json();
        return messages.find(({ text }) => pattern.test(text))?.text;
      }),

    /** Moves the clock and runs what fell due. Log in again after a long jump. */
    async moveClock(now) {
      clockMoved = true;
      const response = await json('PUT', '/demo/clock', { now });
      if (!response.ok) throw new Error(`Could not move the clock: ${await response.text()}`);
    },
    /** Starts again on new data if the clock was moved, since what expired stays expired. */
    async undoClock() {
      if (!clockMoved) return;
      clockMoved = false;
      await halt('SIGKILL');
      await dropData();
      await makeData();
      await launch();
    },
    /** Stores a remote's QA scenarios, and gives one's path and its member's address. */
    async scenario(remote, scenario = 'typical', { reset = false } = {}) {
      const choice = { remote, scenario, reset, role: 'member', logIn: false };
      const response = await json('POST', '/demo/scenario', choice);
      if (!response.ok) throw new Error(`No scenario: ${await response.text()}\n${output}`);
      return { path: (await response.json()).path, email: `${scenario}.${remote}@example.com` };
    },
    /** Publishes a build folder and makes it live, with the real command. */
    async release(name, dist, version) {
      const options = { env: settings, stdio: ['ignore', 'ignore', 'inherit'] };
      const cli = (...words) =>
        run(process.execPath, ['cli/bin/workation.js', 'release', ...words, '--url', url], options);
      await cli('publish', dist, '--version', version);
      await cli('promote', name, version);
    },
    /** Runs `meanwhile` while the server takes connections and answers none. */
    async freeze(meanwhile) {
      child.kill('SIGSTOP');
      await meanwhile().finally(() => child.kill('SIGCONT'));
    },

    halt,
    async restart(signal = 'SIGTERM') {
      await halt(signal);
      await launch();
    },
    async stop() {
      await halt('SIGKILL');
      tiles.close();
      await dropData();
    },
  };
  return site;
}

export function emailOf(account) {
  return account.includes('@') ? account : `${account}@example.com`;
}
